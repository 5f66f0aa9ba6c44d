export default function DayClose(): null {
  return null;
}
