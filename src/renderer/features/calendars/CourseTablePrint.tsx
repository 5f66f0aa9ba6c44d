export default function CourseTablePrint(): null {
  return null;
}
