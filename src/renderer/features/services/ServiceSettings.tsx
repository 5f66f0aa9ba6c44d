export default function ServiceSettings(): null {
  return null;
}
