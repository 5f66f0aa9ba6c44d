// Every table with a student column. A merge moves them all, and anonymising follows each entry.
import type { Kysely } from 'kysely';
import type { Db, Tables } from '@server/platform';

export type StudentTable = {
  [Name in keyof Tables]: 'studentId' extends keyof Tables[Name] ? Name : never;
}[keyof Tables];

export interface Belonging<Column = string> {
  /** What a merge's preview calls the rows. Without it, they move unmentioned. */
  label?: string;
  /** Anonymising deletes the rows. */
  isErased?: true;
  /** Text about the child, which anonymising replaces whole. */
  blanked?: Column[];
  /** Text that explains money. It stays, less the family's names and phones. */
  redacted?: Column[];
}

const belongings: { [Name in StudentTable]: Belonging<keyof Tables[Name] & string> } = {
  enrolment: { label: '报名', blanked: ['leaveReason'] },
  suspension: { label: '停课', blanked: ['reason'] },
  waiting: { label: '候补', isErased: true },
  charge: {
    label: '收费',
    redacted: ['discountReason', 'overrideReason', 'closeReason', 'remark'],
  },
  refund: { label: '退费', redacted: ['reason'] },
  refundRequest: { label: '退费申请', redacted: ['reason', 'verdict'] },
  posting: { label: '资金流水', redacted: ['note'] },
  lessonUse: {},
  unpaidLesson: { label: '欠费课节' },
  attendance: { label: '考勤' },
  absence: { label: '请假与缺勤', blanked: ['reason'] },
  candidate: { label: '考试', blanked: ['correctionReason'] },
  paper: { label: '作业与在线考试', isErased: true },
  reward: { isErased: true },
  comment: { label: '教师评价', isErased: true },
  file: { label: '附件', isErased: true },
  message: { label: '微信通知', isErased: true },
  courseCode: { label: '教材码' },
  studentLink: { isErased: true },
  wechatScene: { isErased: true },
  // Anonymised as the student's own record is.
  lead: { label: '意向登记' },
  mergedStudent: {},
  otherPhone: { isErased: true },
};

export const allBelongings = Object.entries(belongings) as [StudentTable, Belonging][];

/** Kysely cannot type a query on a table that is a parameter. */
export function anyTable(db: Db): Kysely<Record<string, Record<string, string | null>>> {
  return db as never;
}
