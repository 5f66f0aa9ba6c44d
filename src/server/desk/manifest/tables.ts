import type { Mark } from '@shared/teaching';
import type { ChatResult, TrialState } from '@shared/desk';
import {
  every,
  follows,
  followsIfAny,
  ofItsStudent,
  UNRULED,
  type Flag,
  type Stamps,
  type TableFacts,
  type Tables,
} from '@server/platform';

/** What a lead hands on to its student record, column for column. */
export const CHILD_COLUMNS = [
  'campusId',
  'name',
  'pinyin',
  'initials',
  'phone',
  'sex',
  'birthday',
  'publicSchool',
  'grade',
  'fatherName',
  'fatherPhone',
  'motherName',
  'motherPhone',
  'address',
  'remark',
  'consentGuardian',
  'consentTime',
  'custom',
] as const;

type Child = Pick<Tables['student'], (typeof CHILD_COLUMNS)[number]>;

/** A lead's chats and trials have its campus, and move with it. */
interface LeadTables {
  lead: Stamps &
    Child & {
      wechat: string | null;
      channel: string | null;
      ownerId: string | null;
      interestLevel: number | null;
      /** Free text: a family may ask for a course that is not offered yet. */
      interestCourse: string | null;
      followUpDay: string | null;
      /** Set on conversion. */
      studentId: string | null;
    };
  leadChat: Stamps & {
    campusId: string;
    leadId: string;
    teacherId: string;
    chatDay: string;
    chatType: string;
    chatResult: ChatResult;
    detail: string | null;
  };
  /** Apart from attendance, so that it can never use a prepaid lesson. */
  trial: Stamps & {
    campusId: string;
    leadId: string;
    /** Null once the lesson has been taken off the timetable. */
    classLessonId: string | null;
    /** As it was when booked, since the trial may outlast its lesson. */
    courseName: string;
    state: TrialState;
    /** The follow-up date that booking it gave the lead, and the one that the lead had. */
    followUpSet: string | null;
    followUpBefore: string | null;
    /** What the door has noted, as in `arrival`. */
    arriveTime: string | null;
    callNote: string | null;
    departTime: string | null;
    collector: string | null;
  };
}

type Past<Words extends string> = Stamps &
  Record<'campusId' | 'studentId' | 'day', string> &
  Record<Words | 'className' | 'status' | 'remark', string | null>;

/** A former system's records, in its own words. Nothing is worked out from them. */
interface HistoryTables {
  /** `units` is in hundredths of a 课时. */
  pastAttendance: Past<'courseName' | 'teacher'> & { units: number | null };
  pastPayment: Past<'type' | 'item' | 'method' | 'receiptNo' | 'cashier'> & { amount: number };
}

interface OpeningTables {
  /** One row of a sheet of opening balances, by which it is known again. Its money is in the ledgers. */
  openingBalance: Stamps & {
    campusId: string;
    studentId: string;
    /** Both are null for credit alone. */
    chargeId: string | null;
    orderId: string | null;
    /** What the balance is for, and its figures, as the sheet gave them. */
    slot: string;
    figures: string;
    courseName: string;
    /** Hundredths of the lessons that had been attended and not paid for. */
    owedUnits: number;
    /** Only within the transaction that deletes it. */
    isWithdrawn: Flag;
  };
}

export const openingTables: TableFacts<OpeningTables> = {
  openingBalance: {
    owner: 'campus',
    underRules: ofItsStudent,
    named: ['期初余额', 'courseName'],
    ofStudent: {},
  },
};

interface DoorTables {
  /** What the desk knows of one child at one lesson. The mark itself is in `attendance`. */
  arrival: Stamps & {
    campusId: string;
    classLessonId: string;
    studentId: string;
    arriveTime: string | null;
    /** What a roll that had been called said before the child came. */
    formerMark: Mark | null;
    callNote: string | null;
    departTime: string | null;
    collector: string | null;
  };
  doorNote: Stamps & { studentId: string } & Record<
      'careNote' | 'collectors' | 'cardNo',
      string | null
    >;
}

export const doorTables: TableFacts<DoorTables> = {
  arrival: {
    owner: 'campus',
    underRules: ofItsStudent,
    inLog: every(ofItsStudent, follows('classLesson', 'classLessonId')),
    ofStudent: { label: '签到与离校', isErased: true },
  },
  doorNote: {
    owner: 'global',
    underRules: ofItsStudent,
    ofStudent: { label: '接送与注意事项', isErased: true },
  },
};

declare module '@server/platform' {
  interface Tables extends LeadTables, OpeningTables, HistoryTables, DoorTables {}
}

const ofLead = follows('lead', 'leadId');

export const leadTables: TableFacts<LeadTables> = {
  // It holds the same details as the student's own record, so it is hidden and anonymised with that.
  lead: {
    owner: 'campus',
    underRules: ofItsStudent,
    named: ['意向学员', 'name'],
    ofStudent: { label: '意向登记' },
  },
  leadChat: { owner: 'campus', underRules: ofLead },
  // Whole, so that a lesson's head count stays true.
  trial: { ...UNRULED, inLog: every(ofLead, followsIfAny('classLesson', 'classLessonId')) },
};

export const historyTables: TableFacts<HistoryTables> = {
  pastAttendance: {
    owner: 'campus',
    underRules: ofItsStudent,
    ofStudent: {
      label: '迁入前考勤',
      blanked: ['remark'],
      redacted: ['className', 'courseName', 'status'],
    },
  },
  pastPayment: {
    owner: 'campus',
    underRules: ofItsStudent,
    ofStudent: { label: '迁入前缴费', redacted: ['item', 'className', 'method', 'remark'] },
  },
};
