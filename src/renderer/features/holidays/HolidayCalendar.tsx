export default function HolidayCalendar(): null {
  return null;
}
