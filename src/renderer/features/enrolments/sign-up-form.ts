// What the 报名缴费 form holds while it is being typed, and what that comes to.
import type { Class } from '@shared/contract/classes';
import type { FieldError } from '@shared/contract/envelope';
import type { PayMethod } from '@shared/labels';
import { findQuoteProblem, quoteOrder, type Quote } from '@shared/rules/charge';
import { toFen } from '@shared/rules/money';
import { numberIn, type Typed } from '../../kit/inputs/typed-inputs';

/** Stands in the student box while a new student is being typed below it. */
export const NEW_STUDENT = '+';

export interface SignUpValues {
  studentId?: string;
  student?: { name?: string; phone?: string };
  classId?: string;
  seatId?: string;
  charge: {
    chargeMode?: number;
    lessonNumber?: Typed;
    discountAmount?: Typed;
    discountReason?: string;
    goods: { name?: string; unitPrice?: Typed; quantity?: Typed }[];
    payments: { amount?: Typed; payMethod?: PayMethod }[];
    remark?: string;
  };
}

export const emptyCharge: SignUpValues['charge'] = { goods: [], payments: [{}] };

export function usualLessons({ chargeMode, lessonCount }: Class): Partial<SignUpValues['charge']> {
  return { chargeMode, lessonNumber: lessonCount };
}

export function usualGoods({ bookName, bookPrice }: Class): SignUpValues['charge']['goods'] {
  return bookName ? [{ name: bookName, unitPrice: bookPrice, quantity: 1 }] : [];
}

/** Anything unreadable counts as nothing here; the form questions it on its own field. */
export function quoteOf(charge: SignUpValues['charge'], target: Class | undefined): Quote {
  const fenIn = (value: Typed): number => toFen(numberIn(value) ?? 0);
  const countIn = (value: Typed): number => Math.trunc(numberIn(value) ?? 0);
  return quoteOrder({
    lessonPrice: fenIn(target?.lessonPrice),
    lessonNumber: countIn(charge.lessonNumber),
    discountAmount: fenIn(charge.discountAmount),
    creditAmount: 0,
    goods: charge.goods.map((line) => ({
      unitPrice: fenIn(line.unitPrice),
      quantity: countIn(line.quantity),
    })),
    payments: charge.payments.map((line) => ({ amount: fenIn(line.amount) })),
  });
}

export function faultsOf({ charge }: SignUpValues, target: Class | undefined): FieldError[] {
  const problem = target && findQuoteProblem(quoteOf(charge, target));
  return problem ? [{ path: ['charge', problem.field], message: problem.message }] : [];
}

export function toSignUp(values: SignUpValues, target: Class | undefined, renew: boolean): object {
  const { studentId, student, classId, seatId, charge } = values;
  // Nobody is asked how they paid nothing.
  const paysNothing = charge.payments.every(({ amount }) => numberIn(amount) === 0);
  return {
    ...(studentId === NEW_STUDENT ? { student: student ?? {} } : { studentId: studentId ?? '' }),
    classId,
    seatId,
    renew,
    charge: {
      ...charge,
      lessonPrice: target?.lessonPrice,
      payments: paysNothing ? [] : charge.payments,
    },
  };
}
