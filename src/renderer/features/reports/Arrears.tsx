export default function Arrears(): null {
  return null;
}
