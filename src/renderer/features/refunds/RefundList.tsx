export default function RefundList(): null {
  return null;
}
