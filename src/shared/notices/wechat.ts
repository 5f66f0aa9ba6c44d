import { command, reference, z } from '@shared/platform';

const ofStudent = {
  access: 'student:bind',
  input: z.object({ studentId: reference('学员') }),
} as const;

export const wechat = {
  createCode: command('/wx/bind/createQrCode', {
    ...ofStudent,
    summary: '生成绑定二维码',
    output: z.object({
      url: z.string().describe('To be drawn as a QR code'),
      expireTime: z.string(),
    }),
    writes: [],
  }),
  unbind: command('/wx/bind/delete', {
    ...ofStudent,
    summary: '解绑家长微信',
    methods: ['DELETE'],
    writes: ['student'],
    done: '已解绑',
  }),
};
