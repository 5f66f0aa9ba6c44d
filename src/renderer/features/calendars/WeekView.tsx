export default function WeekView(): null {
  return null;
}
