import { both, chosen, type SheetColumn, type SheetDefinition } from '@shared/platform';
import { studentSheet } from '@shared/students';
import { LeadFields, leadLabels, type Lead } from './contract';

type Column = SheetColumn<keyof Lead>;

/** The child and the family are written as on a list of students. */
const childColumns = studentSheet.columns.filter(
  ({ input = '', kind }) => Object.hasOwn(LeadFields.shape, input) || kind === 'phones',
) as Column[];

const interestPhrasing = (typed: string): string =>
  typed
    .replace(/^([abc])[类级]$/, '$1')
    .replace(/^(高|[很较]强|强烈|a|1)$/, '强')
    .replace(/^(中等?|b|2)$/, '一般')
    .replace(/^(低|[很较]弱|c|3)$/, '弱');

const state = (field: 'customerState' | 'auditionCourseState', title: string): Column => ({
  field,
  title,
  kind: 'choice',
  codes: leadLabels[field],
});

export const leadSheet: SheetDefinition<keyof Lead> = {
  label: '意向学员',
  asksForCampus: true,
  listsChildren: true,
  advice: '姓名和电话都相同的意向学员视为已有，不会重复导入，也不会被改动。',
  columns: [
    ...childColumns,
    both('wechatNumber', '微信/QQ', 'identifier', { aliases: ['微信', '微信号', 'QQ', 'QQ号'] }),
    both('recruitWay', '招生渠道', 'text', {
      aliases: ['渠道', '来源', '来源渠道', '招生方式', '招生来源', '客户来源'],
    }),
    chosen('teacherName', 'teacherId', '负责老师', {
      aliases: ['负责人', '跟进人', '跟进老师', '课程顾问', '顾问'],
      hint: '不填就暂不分配',
    }),
    both('interestLevel', '报名意愿', 'choice', {
      codes: leadLabels.interestLevel,
      rephrase: interestPhrasing,
      aliases: ['意向程度', '意向度', '意向级别', '意向等级'],
    }),
    both('interestCourseName', '意向课程', 'text', { aliases: ['咨询课程', '兴趣课程', '课程'] }),
    both('nextFollowDate', '下次跟进', 'date', {
      aliases: ['下次跟进日期', '下次跟进时间', '下次回访', '回访日期'],
    }),
    { field: 'lastChatDay', title: '最近沟通', kind: 'date' },
    state('auditionCourseState', '试听状态'),
    state('customerState', '客户状态'),
    { field: 'createTime', title: '登记时间', kind: 'text' },
  ],
};
