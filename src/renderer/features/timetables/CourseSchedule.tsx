export default function CourseSchedule(): null {
  return null;
}
