import {
  ById,
  codeOf,
  commands,
  deleting,
  EditTarget,
  integer,
  optional,
  query,
  reference,
  Repeatable,
  Stamped,
  text,
  textCode,
  z,
} from '@shared/platform';
import { customLimits } from './values';

export const customOwners = { student: '学员', lead: '意向学员' } as const;
export type CustomOwner = keyof typeof customOwners;

export const customKinds = { text: '文字', number: '数字', date: '日期', choice: '单选' } as const;
export type CustomKind = keyof typeof customKinds;

const Owner = textCode('档案', customOwners);

/** One that is sent with its `id` and other words is renamed in every record. A blank one is dropped. */
const Choice = z.object({
  id: optional(reference('选项')),
  text: optional(text('选项', customLimits.choice)),
});

export const CustomFieldFields = z.object({
  owner: Owner,
  title: text('名称', customLimits.title),
  kind: textCode('类型', customKinds),
  choices: optional(
    z.array(Choice, '请添加选项').max(customLimits.choices, `最多 ${customLimits.choices} 个选项`),
  ),
});

export const CustomField = Stamped.extend({
  owner: codeOf(customOwners),
  title: z.string(),
  kind: codeOf(customKinds),
  choices: z.array(z.object({ id: z.string(), text: z.string() })),
});
export type CustomField = z.infer<typeof CustomField>;

/** All that a form or a sheet needs, so that a field which is only planned will do. */
export interface CustomShape {
  title: string;
  kind: CustomKind;
  choices: readonly { text: string }[];
}

const BASE = '/edu/customField';
const change = commands({
  access: 'customField:edit',
  headOfficeOnly: true,
  writes: ['customField', 'student'],
});

export const customFields = {
  list: query(`${BASE}/list`, {
    summary: '自定义字段列表',
    access: 'signedIn',
    input: z.object({ owner: Owner }),
    output: z.array(CustomField),
    reads: ['customField'],
  }),
  get: query(`${BASE}/queryById`, {
    summary: '自定义字段详情',
    access: 'customField:edit',
    input: ById,
    output: CustomField,
    reads: ['customField'],
  }),
  add: change(`${BASE}/add`, {
    summary: '新增自定义字段',
    input: CustomFieldFields.extend(Repeatable),
    output: CustomField,
    done: '添加成功！',
  }),
  edit: change(`${BASE}/edit`, {
    summary: '编辑自定义字段',
    methods: ['PUT'],
    input: CustomFieldFields.omit({ owner: true }).partial().extend(EditTarget.shape),
    output: CustomField,
    done: '修改成功！',
  }),
  move: change(`${BASE}/move`, {
    summary: '调整自定义字段的顺序',
    input: ById.extend({ place: integer('位置', 1, customLimits.fields) }),
    writes: ['customField'],
  }),
  remove: change(`${BASE}/delete`, { ...deleting, summary: '删除自定义字段' }),
};
