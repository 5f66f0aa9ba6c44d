export default function LessonDetail(): null {
  return null;
}
