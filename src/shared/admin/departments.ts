import {
  labels,
  listInput,
  MaybeText,
  optional,
  phone,
  query,
  recordEndpoints,
  reference,
  Stamped,
  text,
  textCode,
  z,
} from '@shared/platform';

export const DepartmentFields = z.object({
  departName: text('名称', 50),
  /** These two are fixed once it exists. By default it is a campus, under head office. */
  parentId: optional(reference('上级')),
  orgCategory: optional(textCode<string>('类型', labels.orgCategory)),
  mobile: optional(phone('电话')),
  address: optional(text('地址', 200)),
});

export const Department = Stamped.extend({
  departName: z.string(),
  parentId: MaybeText,
  orgCategory: z.string(),
  orgCode: z.string(),
  schoolCode: MaybeText,
  mobile: MaybeText,
  address: MaybeText,
});
export type Department = z.infer<typeof Department>;

export const DepartmentNode = Department.extend({
  key: z.string(),
  value: z.string(),
  title: z.string(),
  orgType: z.string().describe('Its depth, from 1'),
  isLeaf: z.boolean(),
  get children(): z.ZodNullable<z.ZodArray<typeof DepartmentNode>> {
    return z.array(DepartmentNode).nullable();
  },
});
export type DepartmentNode = z.infer<typeof DepartmentNode>;

const view = {
  access: ['depart:list', 'user:add', 'user:edit'],
  output: z.array(DepartmentNode),
  reads: ['organisation'],
} as const;

export const departments = {
  ...recordEndpoints('/sys/sysDepart', {
    label: '校区或部门',
    noun: 'depart',
    topics: ['organisation'],
    headOfficeOnly: true,
    fields: DepartmentFields,
    row: Department,
    list: listInput({
      filters: { departName: 'text', orgCategory: 'text' },
      sortable: ['orgCode', 'createTime'],
    }),
  }),
  tree: query('/sys/sysDepart/queryTreeList', { ...view, summary: '机构树' }),
  idTree: query('/sys/sysDepart/queryIdTree', { ...view, summary: '机构树（供选择）' }),
  campusTree: query('/sys/sysDepart/queryHQAndSchoolTreeList', { ...view, summary: '总部与校区' }),
  campusNodes: query('/sys/sysDepart/getSchoolListZtree', {
    ...view,
    summary: '总部与校区（平铺）',
  }),
  search: query('/sys/sysDepart/searchBy', {
    ...view,
    summary: '搜索校区与部门',
    input: z.object({ keyword: text('搜索内容', 50) }),
    spellings: { keyword: 'keyWord' },
  }),
};
