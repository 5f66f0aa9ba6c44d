export default function CategoryList(): null {
  return null;
}
