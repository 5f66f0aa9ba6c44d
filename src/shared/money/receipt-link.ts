import { ById, command, MaybeText, z } from '@shared/platform';

/** The `family` area answers it. It is declared here, where receipts are printed. */
export const receiptLink = command('/edu/familyLink/forReceipt', {
  summary: '在收据上出示家长链接',
  access: 'student:familyLink',
  input: ById,
  output: z.object({ url: MaybeText.describe('Null where the receipt is to have no code') }),
  writes: ['familyLink'],
});
