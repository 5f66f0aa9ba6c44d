import { command, MaybeText, optional, reference, z } from '@shared/platform';

export const privacy = {
  // Takes no `requestId`: every look is a row of the audit log, and no answer is stored.
  reveal: command('/edu/student/revealPhones', {
    summary: '查看完整电话',
    access: ['student:reveal', 'student:phone'],
    input: z.object({
      studentId: reference('学员'),
      guardianId: optional(reference('家长')).describe('Asks for theirs as `phone`'),
    }),
    output: z.object({ phone: z.string(), fatherPhone: MaybeText, motherPhone: MaybeText }),
    writes: [],
    done: '本次查看已记入操作日志',
  }),
};
