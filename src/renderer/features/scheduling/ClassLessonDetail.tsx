export default function ClassLessonDetail(): null {
  return null;
}
