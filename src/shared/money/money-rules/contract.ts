import {
  amount,
  Amount,
  codeOf,
  command,
  flag,
  integer,
  query,
  Repeatable,
  textCode,
  timeOfDay,
  z,
} from '@shared/platform';
import { refundPolicies } from '../refunds/reckoning';

export const MoneyRules = z.object({
  refundPolicy: codeOf(refundPolicies),
  approvalAbove: Amount.describe('A larger refund needs approval'),
  refundDaysBefore: z.int().describe('Days in which a refund is due, before the first lesson'),
  refundDaysAfter: z.int(),
  maxMonths: z.int(),
  maxPeriods: z.int().describe('课时 of 45 minutes'),
  maxAmount: Amount,
  needsOverride: z.boolean().describe('A charge past a limit needs a manager and a reason'),
  latestEnd: z.string(),
  latestEndOnline: z.string(),
});
export type MoneyRules = z.infer<typeof MoneyRules>;

const Changes = z.object({
  refundPolicy: textCode('退费算法', refundPolicies),
  approvalAbove: amount('审批金额'),
  refundDaysBefore: integer('开课前退费期限', 1, 90),
  refundDaysAfter: integer('开课后退费期限', 1, 90),
  maxMonths: integer('一次收费的月数', 1, 60),
  maxPeriods: integer('一次收费的课时', 1, 9999),
  maxAmount: amount('一次收费的金额'),
  needsOverride: flag('超限须批准'),
  latestEnd: timeOfDay('线下最晚下课时间'),
  latestEndOnline: timeOfDay('线上最晚下课时间'),
});

export const moneyRules = {
  get: query('/edu/moneyRule/query', {
    summary: '收退费规则',
    access: ['charge:add', 'charge:list', 'charge:rules'],
    output: MoneyRules,
    reads: ['discount'],
  }),
  edit: command('/edu/moneyRule/edit', {
    summary: '修改收退费规则',
    access: 'charge:rules',
    headOfficeOnly: true,
    methods: ['PUT'],
    input: Changes.partial().extend(Repeatable),
    output: MoneyRules,
    writes: ['discount'],
    done: '规则已保存',
  }),
};
