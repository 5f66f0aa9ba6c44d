export default function Funnel(): null {
  return null;
}
