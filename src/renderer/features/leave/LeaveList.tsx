export default function LeaveList(): null {
  return null;
}
