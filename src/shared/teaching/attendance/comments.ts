import {
  ById,
  command,
  deleting,
  EditTarget,
  listInput,
  pageOf,
  paragraphs,
  query,
  reference,
  Repeatable,
  required,
  Stamped,
  WithPhones,
  z,
} from '@shared/platform';

export const COMMENT_PREVIEW_LENGTH = 20;
export const MAX_COMMENT_LENGTH = 1000;

export const Comment = Stamped.extend({
  studentId: z.string(),
  teacherName: z.string(),
  remark: WithPhones,
  canChange: z.boolean(),
});
export type Comment = z.infer<typeof Comment>;

const remark = required(paragraphs('教师评价', MAX_COMMENT_LENGTH), '请输入教师评价！');
const changing = { access: 'student:pingjia', writes: ['comment'] } as const;

export const comments = {
  list: query('/edu/teacherAnnotation/list', {
    summary: '教师评价列表',
    access: changing.access,
    input: listInput({ sortable: ['createTime'], extra: { studentId: reference('学员') } }),
    output: pageOf(Comment),
    reads: ['comment'],
  }),
  get: query('/edu/teacherAnnotation/queryById', {
    summary: '教师评价详情',
    access: changing.access,
    input: ById,
    output: Comment,
    reads: ['comment'],
  }),
  add: command('/edu/teacherAnnotation/add', {
    ...changing,
    summary: '新增教师评价',
    input: z.object({ ...Repeatable, studentId: reference('学员'), remark }),
    output: Comment,
    done: '添加成功！',
  }),
  edit: command('/edu/teacherAnnotation/edit', {
    ...changing,
    summary: '编辑教师评价',
    methods: ['PUT'],
    input: EditTarget.extend({ remark: remark.optional() }),
    output: Comment,
    done: '修改成功！',
  }),
  remove: command('/edu/teacherAnnotation/delete', {
    ...deleting,
    ...changing,
    summary: '删除教师评价',
  }),
};
