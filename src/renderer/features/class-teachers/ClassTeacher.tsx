export default function ClassTeacher(): null {
  return null;
}
