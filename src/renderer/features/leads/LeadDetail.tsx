export default function LeadDetail(): null {
  return null;
}
