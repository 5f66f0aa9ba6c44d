import { command, MaybeText, query, reference, z } from '@shared/platform';

const ofStudent = {
  access: 'student:link',
  input: z.object({ studentId: reference('学员') }),
} as const;

export const studentLinks = {
  get: query('/edu/studentLink/queryByStudentId', {
    ...ofStudent,
    summary: '学习链接的状态',
    output: z.object({ createTime: MaybeText.describe('Null while the student has no link') }),
    reads: ['studentLink', 'student'],
  }),
  // Takes no `requestId`, since the answer holds the secret and must not be stored.
  make: command('/edu/studentLink/make', {
    ...ofStudent,
    summary: '生成学习链接',
    output: z.object({
      url: MaybeText.describe('Null while the public address is not set'),
      localUrl: z.string().describe('At the address by which the caller reached the server'),
    }),
    writes: ['studentLink'],
    done: '已生成学习链接',
  }),
  revoke: command('/edu/studentLink/revoke', {
    ...ofStudent,
    summary: '作废学习链接',
    writes: ['studentLink'],
    done: '学习链接已作废',
  }),
};
