import { command, MaybeText, optional, reference, z } from '@shared/platform';

export const familyLinks = {
  // Takes no `requestId`, since the answer holds the secret and must not be stored.
  make: command('/edu/familyLink/make', {
    summary: '出示家长链接',
    access: 'student:familyLink',
    input: z.object({
      studentId: reference('学员'),
      guardianId: optional(reference('家长')).describe("By default, whose the child's phone is"),
    }),
    output: z.object({
      id: z.string(),
      secret: z.string().describe('The same each time, until the link is revoked'),
      url: MaybeText.describe('Null while families have no address'),
      localUrl: z.string().describe('At the address by which the caller reached the server'),
    }),
    writes: ['familyLink'],
  }),
};
