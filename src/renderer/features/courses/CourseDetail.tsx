export default function CourseDetail(): null {
  return null;
}
