export default function TeacherHours(): null {
  return null;
}
