export default function MenuList(): null {
  return null;
}
