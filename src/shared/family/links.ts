import { command, MaybeText, optional, query, reference, z } from '@shared/platform';
import { receiptLink } from '@shared/money';

const access = 'student:familyLink';
const studentId = reference('学员');

export const familyLinks = {
  ofStudent: query('/edu/familyLink/queryByStudentId', {
    summary: '各位家长的链接',
    access,
    input: z.object({ studentId }),
    output: z.array(
      z.object({
        guardianId: z.string(),
        guardianName: z.string(),
        linkIds: z.array(z.string()).describe('Those that cover this child'),
        createTime: MaybeText,
      }),
    ),
    reads: ['familyLink', 'student'],
  }),
  // Takes no `requestId`, since the answer holds the secret and must not be stored.
  make: command('/edu/familyLink/make', {
    summary: '出示家长链接',
    access,
    input: z.object({
      studentId,
      guardianId: optional(reference('家长')).describe("By default, whose the child's phone is"),
    }),
    output: z.object({
      id: z.string(),
      childNames: z.array(z.string()),
      secret: z.string().describe('The same each time, until the link is revoked'),
      url: MaybeText.describe('Null while families have no address'),
      localUrl: z.string().describe('At the address by which the caller reached the server'),
    }),
    writes: ['familyLink'],
    done: '',
  }),
  forReceipt: receiptLink,
  revoke: command('/edu/familyLink/revoke', {
    summary: '作废家长链接',
    access,
    input: z.object({ studentId, guardianId: reference('家长') }),
    writes: ['familyLink', 'linkRevocation', 'familyRequest'],
    done: '家长链接已作废',
  }),
};
