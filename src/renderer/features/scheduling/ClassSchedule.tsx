export default function ClassSchedule(): null {
  return null;
}
