export function StudentCalendar(_props: { studentId: string }): null {
  return null;
}
