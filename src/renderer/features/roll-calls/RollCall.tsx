export default function RollCall(): null {
  return null;
}
