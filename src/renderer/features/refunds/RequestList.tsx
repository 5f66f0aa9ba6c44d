export default function RequestList(): null {
  return null;
}
