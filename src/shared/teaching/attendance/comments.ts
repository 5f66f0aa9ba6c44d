import {
  ById,
  commands,
  deleting,
  EditTarget,
  listInput,
  pageOf,
  paragraphs,
  queries,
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
const reading = queries({ access: 'student:pingjia', reads: ['comment'] });
const changing = commands({ access: 'student:pingjia', writes: ['comment'] });

export const comments = {
  list: reading('/edu/teacherAnnotation/list', {
    summary: '教师评价列表',
    input: listInput({ sortable: ['createTime'], extra: { studentId: reference('学员') } }),
    output: pageOf(Comment),
  }),
  get: reading('/edu/teacherAnnotation/queryById', {
    summary: '教师评价详情',
    input: ById,
    output: Comment,
  }),
  add: changing('/edu/teacherAnnotation/add', {
    summary: '新增教师评价',
    input: z.object({ ...Repeatable, studentId: reference('学员'), remark }),
    output: Comment,
    done: '添加成功！',
  }),
  edit: changing('/edu/teacherAnnotation/edit', {
    summary: '编辑教师评价',
    methods: ['PUT'],
    input: EditTarget.extend({ remark: remark.optional() }),
    output: Comment,
    done: '修改成功！',
  }),
  remove: changing('/edu/teacherAnnotation/delete', {
    ...deleting,
    summary: '删除教师评价',
  }),
};
