// What can be done with what is left of a class's lessons, a pack or a card.
import {
  amount,
  Amount,
  codeOf,
  command,
  date,
  limits,
  listInput,
  MaybeText,
  optional,
  pageOf,
  query,
  reference,
  WithPhones,
  z,
} from '@shared/platform';
import { unitsOf } from '@shared/teaching';
import { Charge, Reasoned, SEES_CHARGES } from '../charges/contract';
import { chargeKinds } from '../ledger/terms';
import { changeKinds } from './validity';

export const EXPIRING_DAYS = 14;

const studentId = reference('学员');

/** In the charge's own unit: lessons, 课时 or days. */
export const partOf = (label: string): ReturnType<typeof unitsOf> =>
  unitsOf(label, limits.packUnits);

/** It names no money, since it may have been sold at another campus or to a sibling. */
export const Usable = z.object({
  id: z.string(),
  kind: codeOf(chargeKinds),
  name: z.string(),
  residueLessonNumber: z.number(),
  endDate: MaybeText,
  isShared: z.boolean(),
  whyNot: MaybeText.describe('Why it cannot be used today'),
});
export type Usable = z.infer<typeof Usable>;

export const ChargeChange = z.object({
  id: z.string(),
  createTime: z.string(),
  kind: codeOf(changeKinds),
  lessonNumber: z.number().describe('Taken off the charge; below zero, put back'),
  amount: Amount.describe('The agreed price of that'),
  firstDay: MaybeText,
  lastDay: MaybeText,
  reason: WithPhones,
  cashierName: z.string(),
});
export type ChargeChange = z.infer<typeof ChargeChange>;

export const LessonUse = z.object({
  id: z.string(),
  createTime: z.string(),
  studentId: z.string(),
  studentName: z.string(),
  schoolName: z.string(),
  className: z.string(),
  number: z.int(),
  lessonDate: MaybeText,
  kind: codeOf(chargeKinds),
  chargeName: z.string(),
  lessonNumber: z.number().describe('Taken from the charge; below zero, given back'),
  isReversal: z.int(),
  amount: Amount,
});
export type LessonUse = z.infer<typeof LessonUse>;

export const CarryPreview = z.object({
  lessonNumber: z.number(),
  carriedAmount: Amount,
  cancelledArrearsAmount: Amount,
  stayingArrearsAmount: Amount,
  whyBlocked: MaybeText,
});
export type CarryPreview = z.infer<typeof CarryPreview>;

export const Carrying = z.object({
  chargeId: reference('收费记录'),
  /** By default, all that is left. */
  lessonNumber: optional(partOf('转出数量')),
  /** The figure that was shown. If it has changed since, nothing moves. */
  carriedAmount: optional(amount('转出金额')),
});
export type Carrying = z.output<typeof Carrying>;

const changing = { output: Charge, writes: ['charge', 'attendance'] } as const;

export const entitlements = {
  usable: query('/edu/charge/queryUsable', {
    summary: '可用的课时包和时段卡',
    access: [...SEES_CHARGES, 'charge:add', 'clazz:signUp'],
    input: z.object({ studentId, classId: optional(reference('班级')) }),
    output: z.array(Usable),
    reads: ['charge', 'student'],
  }),
  changes: query('/edu/charge/changeList', {
    summary: '收费的变更记录',
    access: SEES_CHARGES,
    input: z.object({ chargeId: reference('收费记录') }),
    output: z.array(ChargeChange),
    reads: ['charge'],
  }),
  uses: query('/edu/charge/useList', {
    summary: '扣课记录',
    access: SEES_CHARGES,
    input: listInput({
      sortable: ['createTime'],
      extra: { studentId: optional(studentId), chargeId: optional(reference('收费记录')) },
    }),
    output: pageOf(LessonUse),
    reads: ['charge', 'student', 'class'],
  }),
  previewCarry: query('/edu/charge/previewCarry', {
    summary: '结转试算',
    access: 'charge:carry',
    input: Carrying,
    output: CarryPreview,
    reads: ['charge'],
  }),
  carry: command('/edu/charge/carry', {
    ...changing,
    summary: '结转到余额',
    access: 'charge:carry',
    input: Reasoned.extend(Carrying.shape),
    done: '已转入余额',
  }),
  handOver: command('/edu/charge/handOver', {
    ...changing,
    summary: '转让课时',
    access: 'charge:carry',
    input: Reasoned.extend(Carrying.shape).extend({ studentId }),
    done: '已转让',
  }),
  extend: command('/edu/charge/extend', {
    ...changing,
    summary: '延期',
    access: 'charge:extend',
    input: Reasoned.extend({ endDate: date('有效期') }),
    done: '已延期',
  }),
  pause: command('/edu/charge/pause', {
    ...changing,
    summary: '暂停',
    access: 'charge:pause',
    input: Reasoned.extend({ firstDay: date('暂停日期'), lastDay: date('暂停到') }),
    done: '已暂停，有效期随之顺延',
  }),
  resume: command('/edu/charge/resume', {
    ...changing,
    summary: '提前恢复',
    access: 'charge:pause',
    input: Reasoned,
    done: '已恢复',
  }),
  give: command('/edu/charge/give', {
    ...changing,
    summary: '赠送课时',
    access: 'charge:give',
    input: Reasoned.extend({ lessonNumber: partOf('赠送数量') }),
    done: '已赠送',
  }),
  forfeit: command('/edu/charge/forfeit', {
    ...changing,
    summary: '过期转收入',
    access: 'charge:forfeit',
    input: Reasoned.extend({ residueAmount: optional(amount('剩余金额')) }),
    done: '已转为收入',
  }),
  restore: command('/edu/charge/restore', {
    ...changing,
    summary: '撤销转收入',
    access: 'charge:forfeit',
    input: Reasoned,
    done: '已恢复',
  }),
};
