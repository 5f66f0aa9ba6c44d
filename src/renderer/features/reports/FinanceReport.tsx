export default function FinanceReport(): null {
  return null;
}
