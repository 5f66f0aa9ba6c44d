import {
  ById,
  codeOf,
  commands,
  deleting,
  EditTarget,
  MaybeText,
  MaybeWithPhones,
  optional,
  personName,
  phoneOrMask,
  query,
  reference,
  Repeatable,
  Stamped,
  textCode,
  WithPhones,
  z,
} from '@shared/platform';
import { Student } from './records/contract';

export const relations = {
  mother: '母亲',
  father: '父亲',
  fathersMother: '奶奶',
  fathersFather: '爷爷',
  mothersMother: '外婆',
  mothersFather: '外公',
  other: '其他',
} as const;
export type Relation = keyof typeof relations;

export const Guardian = Stamped.extend({
  relation: codeOf(relations),
  name: MaybeText,
  phone: MaybeWithPhones,
});
export type Guardian = z.infer<typeof Guardian>;

export const describeGuardian = ({
  relation,
  name,
}: Pick<Guardian, 'relation' | 'name'>): string =>
  relation === 'other' ? (name ?? '联系人') : `${relations[relation]}${name ?? ''}`;

const OfStudent = z.object({ studentId: reference('学员') });
const Pair = OfStudent.extend({ ...Repeatable, siblingId: reference('兄弟姐妹') });

const GuardianFields = z.object({
  relation: textCode('关系', relations),
  name: optional(personName('家长姓名')),
  phone: optional(phoneOrMask('家长电话')),
});

export const Household = z.object({
  guardians: z.array(
    Guardian.extend({
      contactOf: z.array(z.string()).describe('The names of the children whose `phone` is theirs'),
    }),
  ),
  children: z.array(Student).describe('Those whom the caller may see'),
  suggestions: z.array(Student.extend({ sharedPhone: WithPhones })),
});
export type Household = z.infer<typeof Household>;

const regrouping = commands({
  access: 'student:family',
  writes: ['student', 'charge', 'attendance'],
});

export const families = {
  ofStudent: query('/edu/family/queryByStudentId', {
    summary: '学员的家庭',
    access: 'student:list',
    input: OfStudent,
    output: Household,
    reads: ['student', 'enrolment'],
  }),
  join: regrouping('/edu/family/join', {
    summary: '关联兄弟姐妹',
    input: Pair,
    done: '已关联为一家',
  }),
  leave: regrouping('/edu/family/leave', {
    summary: '移出家庭',
    input: OfStudent.extend(Repeatable),
    done: '已移出',
  }),
  dismiss: regrouping('/edu/family/dismiss', {
    summary: '确认不是一家',
    input: Pair,
    done: '以后不再提示',
  }),
};

const editing = commands({ access: 'student:edit', writes: ['student'] });

export const guardians = {
  get: query('/edu/guardian/queryById', {
    summary: '家长详情',
    access: 'student:list',
    input: ById,
    output: Guardian,
    reads: ['student'],
  }),
  add: editing('/edu/guardian/add', {
    summary: '添加家长',
    input: GuardianFields.extend({ ...OfStudent.shape, ...Repeatable }),
    output: Guardian,
    done: '添加成功！',
  }),
  edit: editing('/edu/guardian/edit', {
    summary: '编辑家长',
    methods: ['PUT'],
    input: GuardianFields.partial().extend(EditTarget.shape),
    output: Guardian,
    done: '修改成功！',
  }),
  remove: editing('/edu/guardian/delete', { ...deleting, summary: '删除家长' }),
};
