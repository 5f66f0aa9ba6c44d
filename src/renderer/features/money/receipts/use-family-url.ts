import { receiptLink } from '@shared/money';
import { useCommand } from '@kit/api';
import { useCan } from '@kit/controls';

/** What a receipt's QR code holds. Without it, for whatever reason, the receipt is still printed. */
export function useFamilyUrl(): (receiptId: string) => Promise<string | null> {
  const issue = useCommand(receiptLink, { quiet: true });
  const mayIssue = useCan(receiptLink.access);
  return async (id) => {
    if (!mayIssue) return null;
    const answer = await issue({ id });
    return answer.failure ? null : answer.result.url;
  };
}
