import type { PayMethod } from '@shared/labels';
import type { Fen } from '@shared/rules/money';
import type { Owners } from './columns';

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

export interface MoneyTables {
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
    refundPolicy: 'proRata';
    remark: string | null;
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
    arrearsAmount: Fen;
    organisationName: string;
    campusName: string;
    studentName: string;
    className: string;
    courseName: string;
    cashierName: string;
    printCount: number;
    createTime: string;
  };
  payment: {
    id: string;
    campusId: string;
    receiptId: string;
    chargeId: string;
    purpose: 'tuition' | 'goods';
    payMethod: PayMethod;
    amount: Fen;
  };
  /** The ledger of lessons used. It is only ever added to. */
  lessonUse: StudentLesson & {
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

export const moneyOwners: Owners<MoneyTables> = {
  charge: 'campus',
  sale: 'campus',
  receipt: 'campus',
  payment: 'campus',
  lessonUse: 'campus',
  unpaidLesson: 'campus',
};
