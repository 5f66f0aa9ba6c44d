import { command, MaybeText, optional, query, reference, z } from '@shared/platform';

const OfStudent = z.object({ studentId: reference('学员') });

const WechatBinding = z.object({
  id: z.string(),
  recipient: z.string().describe('Whose it is, in words'),
  hasLink: z.boolean().describe("Whether its notices lead to the guardian's link"),
  createTime: MaybeText,
});

export const wechat = {
  bindings: query('/wx/bind/list', {
    summary: '绑定的家长微信',
    access: ['student:list', 'student:bind'],
    input: OfStudent,
    output: z.object({
      bindings: z.array(WechatBinding),
      guardians: z
        .array(z.object({ id: z.string(), label: z.string(), isDefault: z.boolean() }))
        .describe('For whom a code can be made'),
    }),
    reads: ['student', 'familyLink'],
  }),
  createCode: command('/wx/bind/createQrCode', {
    summary: '生成绑定二维码',
    access: 'student:bind',
    input: OfStudent.extend({
      guardianId: optional(reference('家长')).describe("By default, whose the child's phone is"),
    }),
    output: z.object({
      url: z.string().describe('To be drawn as a QR code'),
      expireTime: z.string(),
      bindingId: z.string().describe('What the binding will be listed as, once it is scanned'),
      hasLink: z.boolean().describe("Only if the caller may show the guardian's link"),
      childNames: z.array(z.string()).describe('Those whom it binds'),
    }),
    writes: ['familyLink'],
  }),
  unbind: command('/wx/bind/delete', {
    summary: '解绑家长微信',
    access: 'student:bind',
    input: OfStudent.extend({
      bindingId: optional(reference('绑定')).describe(
        'Ends this one, for siblings too. Without it, all end, for this child only',
      ),
    }),
    methods: ['DELETE'],
    writes: ['student'],
    done: '已解绑',
  }),
};
