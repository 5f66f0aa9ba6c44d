export function Binding(_props: { studentId: string; isBound: boolean }): null {
  return null;
}
