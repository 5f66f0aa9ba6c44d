export default function LeadList(): null {
  return null;
}
