export default function TimetableCalendar(): null {
  return null;
}
