import { query } from '../contract/endpoint';
import { optional, reference, text, textCode } from '../contract/fields';
import { recordEndpoints, Stamped } from '../contract/records';
import { z } from '../contract/zod';
import { lookupCodes } from '../dictionaries/lookups';
import { GRADE_DICTIONARY } from '../product/labels';

export const RuleVariable = { user: '#{sys_user_id}', today: '#{sys_date}' } as const;
export const RuleStatus = { disabled: '0', enabled: '1' } as const;

export const ruleLabels = {
  condition: {
    '=': '是',
    '!=': '不是',
    LIKE: '包含',
    '>': '大于',
    '>=': '不小于',
    '<': '小于',
    '<=': '不大于',
  },
  variable: { [RuleVariable.user]: '当前用户', [RuleVariable.today]: '今天' },
} as const;

export type RuleCondition = keyof typeof ruleLabels.condition;

export interface RuleColumn {
  label: string;
  /** A choice's value is one or more items of `lookup`, joined by commas. */
  kind: 'choice' | 'text' | 'date' | 'money';
  lookup?: string;
  variable?: keyof typeof ruleLabels.variable;
}

export const conditionsByKind: Record<RuleColumn['kind'], readonly RuleCondition[]> = {
  choice: ['=', '!='],
  text: ['=', '!=', 'LIKE'],
  date: ['=', '>', '>=', '<', '<='],
  money: ['=', '>', '>=', '<', '<='],
};

const choice = (label: string, lookup: string): RuleColumn => ({ label, kind: 'choice', lookup });
const staff = (label: string): RuleColumn => ({
  ...choice(label, lookupCodes.staff),
  variable: RuleVariable.user,
});
const day = (label: string): RuleColumn => ({ label, kind: 'date', variable: RuleVariable.today });

/** By page, all that a rule can test. Phones are left out, or a rule could spell one out. */
export const ruleColumns = {
  'menu:students': {
    teacherId: staff('任课教师'),
    classTeacherId: staff('教务老师'),
    createBy: staff('建档人'),
    schoolId: choice('校区', lookupCodes.campuses),
    grade: choice('年级', GRADE_DICTIONARY),
    department: { label: '就读学校', kind: 'text' },
    createTime: day('建档日期'),
  },
  'menu:classes': {
    teacherId: staff('任课教师'),
    classTeacherId: staff('教务老师'),
    schoolId: choice('校区', lookupCodes.campuses),
    courseId: choice('课程', lookupCodes.courses),
    className: { label: '班级名称', kind: 'text' },
    startClassTime: day('开课日期'),
    startClassEndTime: day('结课日期'),
  },
  'menu:charges': {
    cashierId: staff('收费人'),
    schoolId: choice('校区', lookupCodes.campuses),
    chargeTime: day('收费日期'),
    receivableAmount: { label: '应收学费', kind: 'money' },
  },
} satisfies Record<string, Record<string, RuleColumn>>;

export type RuledPage = keyof typeof ruleColumns;

export const isRuledPage = (id: string): id is RuledPage => Object.hasOwn(ruleColumns, id);

export function ruleColumnOf(pageId: string, name: string): RuleColumn | undefined {
  const columns = isRuledPage(pageId) ? Object.entries<RuleColumn>(ruleColumns[pageId]) : [];
  return columns.find(([known]) => known === name)?.[1];
}

export const DataRuleFields = z.object({
  permissionId: reference('页面'),
  ruleName: text('规则名称', 50),
  ruleColumn: reference('字段'),
  ruleConditions: textCode('条件', ruleLabels.condition),
  ruleValue: text('规则值', 2000),
  status: optional(textCode('状态', { 0: '停用', 1: '启用' })),
});

export const DataRule = Stamped.extend({
  permissionId: z.string(),
  ruleName: z.string(),
  ruleColumn: z.string(),
  ruleConditions: z.string(),
  ruleValue: z.string(),
  status: z.string(),
  pageTitle: z.string(),
  ruleText: z.string().describe('The rule in words'),
  roleIds: z.array(z.string()).describe('The roles for which it is switched on'),
  roleNames: z.string(),
  isBuiltIn: z.boolean(),
});
export type DataRule = z.infer<typeof DataRule>;

const base = '/sys/permission';
const RuleSearch = DataRuleFields.pick({
  permissionId: true,
  ruleName: true,
  ruleValue: true,
}).partial();

const { get, add, edit, remove } = recordEndpoints(base, {
  label: '数据规则',
  noun: 'menu',
  topics: ['role'],
  headOfficeOnly: true,
  fields: DataRuleFields,
  row: DataRule,
  list: RuleSearch,
});

const reading = {
  access: ['menu:list', 'role:grant'],
  headOfficeOnly: true,
  output: z.array(DataRule),
  reads: ['role'],
} as const;

export const dataRules = {
  get: { ...get, path: `${base}/queryPermissionRuleById`, headOfficeOnly: true },
  add: { ...add, path: `${base}/addPermissionRule` },
  edit: { ...edit, path: `${base}/editPermissionRule` },
  remove: { ...remove, path: `${base}/deletePermissionRule` },
  ofPage: query(`${base}/getPermRuleListByPermId`, {
    ...reading,
    summary: '页面的数据规则',
    input: DataRuleFields.pick({ permissionId: true }),
  }),
  search: query(`${base}/queryPermissionRule`, {
    ...reading,
    summary: '查找数据规则',
    input: RuleSearch,
  }),
};
