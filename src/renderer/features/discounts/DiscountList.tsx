export default function DiscountList(): null {
  return null;
}
