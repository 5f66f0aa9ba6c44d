export default function LowBalances(): null {
  return null;
}
