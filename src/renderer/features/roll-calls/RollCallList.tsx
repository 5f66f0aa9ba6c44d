export default function RollCallList(): null {
  return null;
}
