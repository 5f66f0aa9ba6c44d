import {
  ById,
  commands,
  filePaths,
  limits,
  MaybeText,
  optional,
  query,
  reference,
  Repeatable,
  text,
  z,
} from '@shared/platform';

export const Attachment = z.object({
  id: z.string(),
  path: z.string(),
  name: z.string(),
  size: z.int(),
  remark: MaybeText,
  uploaderName: MaybeText,
  createTime: z.string(),
});

export type Attachment = z.infer<typeof Attachment>;

const studentId = reference('学员');

const changing = commands({ access: 'student:file', writes: ['file'] });

export const attachments = {
  ofStudent: query('/edu/student/file/list', {
    summary: '学员附件',
    access: 'student:file',
    input: z.object({ studentId }),
    output: z.array(Attachment),
    reads: ['file'],
  }),
  attach: changing('/edu/student/file/add', {
    summary: '添加学员附件',
    input: z.object({
      ...Repeatable,
      studentId,
      paths: filePaths(limits.filesAtOnce),
      remark: optional(text('备注', 100)),
    }),
    done: '添加成功！',
  }),
  detach: changing('/edu/student/file/delete', {
    summary: '删除学员附件',
    methods: ['DELETE'],
    input: ById,
    done: '删除成功!',
  }),
};
