export default function TimetableList(): null {
  return null;
}
