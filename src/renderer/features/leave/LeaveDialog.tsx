export function LeaveDialog(_props: {
  classId: string;
  student: { id: string; name: string };
  onClose: () => void;
}): null {
  return null;
}
