import type { Fen, PayMethod } from '@shared/platform';
import type {
  ChargeOrigin,
  ChargeStatus,
  Discount,
  PostingKind,
  RefundCause,
  RefundPolicy,
  RequestStatus,
} from '@shared/money';
import { byRules, every, SHARED, UNRULED, type Stamps, type TableFacts } from '@server/platform';
import { ofPlace } from '@server/teaching';
import { ofAccount, ofCharge } from '../rules';

/** What a student pays for once: lesson `number` of a class, whether sat there or made up. */
interface StudentLesson {
  id: string;
  campusId: string;
  classId: string;
  studentId: string;
  number: number;
  /** The lesson whose roll call it comes from: for a make-up, one of another class. */
  classLessonId: string;
}

export interface ChargeTables {
  charge: {
    id: string;
    campusId: string;
    enrolmentId: string;
    studentId: string;
    classId: string;
    serialNumber: string;
    chargeMode: number;
    lessonNumber: number;
    lessonPrice: Fen;
    receivableAmount: Fen;
    discountAmount: Fen;
    discountReason: string | null;
    refundPolicy: RefundPolicy;
    remark: string | null;
    origin: ChargeOrigin;
    /** Why a limit of the trade was passed. */
    overrideReason: string | null;
    status: ChargeStatus;
    closeTime: string | null;
    closeReason: string | null;
    /** The charge that a change of class carried it into. */
    nextChargeId: string | null;
    cashierId: string;
    createTime: string;
  };
  sale: {
    id: string;
    campusId: string;
    chargeId: string;
    /** Null for goods given free when nothing was paid. */
    receiptId: string | null;
    name: string;
    unitPrice: Fen;
    quantity: number;
  };
  /** Holds the names and totals as they were, so that every copy says the same. */
  receipt: {
    id: string;
    campusId: string;
    chargeId: string;
    serialNumber: string;
    cashierId: string;
    businessDay: string;
    dueAmount: Fen;
    /** The part of what was due that the student's credit met. */
    creditAmount: Fen;
    arrearsAmount: Fen;
    organisationName: string;
    campusName: string;
    studentName: string;
    className: string;
    courseName: string;
    cashierName: string;
    printCount: number;
    voidReason: string | null;
    createTime: string;
  };
  /** The ledger of money. It is only ever added to. */
  posting: {
    id: string;
    campusId: string;
    studentId: string;
    /** Null for the student's credit account at this campus. */
    chargeId: string | null;
    kind: PostingKind;
    /** Below zero, it takes back an earlier row of its kind. */
    amount: Fen;
    /** Set where money changed hands: tuition, goods and refunds. */
    payMethod: PayMethod | null;
    /** Set where money was carried to or from another campus. */
    otherCampusId: string | null;
    receiptId: string | null;
    refundId: string | null;
    note: string | null;
    cashierId: string;
    businessDay: string;
    createTime: string;
  };
  /** A frozen copy of the figures at the time of the refund. */
  refund: {
    id: string;
    campusId: string;
    studentId: string;
    /** Null when credit was paid out. */
    chargeId: string | null;
    serialNumber: string;
    cashierId: string;
    businessDay: string;
    payMethod: PayMethod | null;
    cause: RefundCause;
    reason: string;
    pastNumber: number;
    practicalAmount: Fen;
    coursePastAmount: Fen;
    residueAmount: Fen;
    deductAmount: Fen;
    actualAmount: Fen;
    organisationName: string;
    campusName: string;
    studentName: string;
    cashierName: string;
    approverName: string | null;
    printCount: number;
    createTime: string;
  };
  /** Leave to pay out a large refund. It moves no money. */
  refundRequest: Stamps & {
    campusId: string;
    studentId: string;
    chargeId: string | null;
    requesterId: string;
    cause: RefundCause;
    reason: string;
    payMethod: PayMethod;
    deductAmount: Fen;
    actualAmount: Fen;
    dueDate: string;
    status: RequestStatus;
    deciderId: string | null;
    verdict: string | null;
  };
  discount: Stamps & Discount & { startDate: string | null; endDate: string | null };
  /** The ledger of lessons used. It is only ever added to. */
  lessonUse: Omit<StudentLesson, 'classLessonId'> & {
    /** Null once that lesson has been unscheduled. */
    classLessonId: string | null;
    chargeId: string;
    /** Counts the rows of one student's lesson from 1: odd ones use it, even ones give it back. */
    turn: number;
    lessons: 1 | -1;
    /** How far the row moved its charge's used amount. */
    amount: Fen;
    /** The day of posting, not of the lesson, so that a past day's total never changes. */
    businessDay: string;
    createBy: string;
    createTime: string;
  };
  /** Lessons that no charge had room for. Rewritten whenever their class is settled. */
  unpaidLesson: StudentLesson;
}

export const chargeTables: TableFacts<ChargeTables> = {
  charge: {
    owner: 'campus',
    underRules: every(byRules('menu:charges'), ofPlace),
    named: ['收费', 'serialNumber'],
    ofStudent: {
      label: '收费',
      redacted: ['discountReason', 'overrideReason', 'closeReason', 'remark'],
    },
  },
  sale: { owner: 'campus', underRules: ofCharge, isUnlogged: true },
  receipt: { owner: 'campus', underRules: ofCharge, named: ['收据', 'serialNumber'] },
  posting: {
    owner: 'campus',
    underRules: ofAccount,
    ofStudent: { label: '资金流水', redacted: ['note'] },
    isUnlogged: true,
  },
  refund: {
    owner: 'campus',
    underRules: ofAccount,
    named: ['退费', 'serialNumber'],
    ofStudent: { label: '退费', redacted: ['reason'] },
  },
  refundRequest: {
    owner: 'campus',
    underRules: ofAccount,
    ofStudent: { label: '退费申请', redacted: ['reason', 'verdict'] },
  },
  discount: { ...SHARED, named: ['优惠方案', 'name'] },
  lessonUse: { ...UNRULED, ofStudent: {} },
  unpaidLesson: { ...UNRULED, ofStudent: { label: '欠费课节' } },
};
