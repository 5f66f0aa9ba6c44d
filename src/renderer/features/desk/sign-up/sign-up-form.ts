import type { Class } from '@shared/teaching';
import { toOrder, type OrderValues, type Pricing } from '@features/money';

/** Stands in the student box while a new student is being typed below it. */
export const NEW_STUDENT = '+';

export interface SignUpValues {
  studentId?: string;
  student?: { name?: string; phone?: string };
  classId?: string;
  seatId?: string;
  charge: OrderValues;
}

export function usualGoods({ bookName, bookPrice }: Class): OrderValues['goods'] {
  return bookName ? [{ name: bookName, unitPrice: bookPrice, quantity: 1 }] : [];
}

export function toSignUp(values: SignUpValues, pricing: Pricing, renew: boolean): object {
  const { studentId, student, classId, seatId, charge } = values;
  return {
    ...(studentId === NEW_STUDENT ? { student: student ?? {} } : { studentId: studentId ?? '' }),
    classId,
    seatId,
    renew,
    charge: toOrder(charge, pricing),
  };
}
