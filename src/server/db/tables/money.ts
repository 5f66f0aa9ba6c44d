import type { PayMethod } from '@shared/labels';
import type { Fen } from '@shared/rules/money';
import type { Owners } from './columns';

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
}

export const moneyOwners: Owners<MoneyTables> = {
  charge: 'campus',
  sale: 'campus',
  receipt: 'campus',
  payment: 'campus',
};
