import { FieldError } from '@shared/platform';
import { Class } from '@shared/teaching';
import { Charge } from '@shared/money';
import type { Renewal } from '@shared/desk';
import { numberIn } from '@kit/controls';
import { toOrder, type ExtraLine, type OrderValues, type Pricing } from '@features/money';

/** Stands in the student box while a new student is being typed below it. */
export const NEW_STUDENT = '+';

export interface SignUpValues {
  studentId?: string;
  student?: { name?: string; phone?: string };
  classId?: string;
  seatId?: string;
  /** Asked for at head office, when no class says. */
  schoolId?: string;
  /** The charges whose remainder pays for the order. */
  carryIds?: string[];
  charge: OrderValues;
}

/** What the form knows besides its values. */
export interface Setting {
  pricing: Pricing;
  renew: boolean;
  isMember: boolean;
  leftovers: readonly Charge[];
}

type Path = FieldError['path'];

export function usualGoods({ bookName, bookPrice }: Class): OrderValues['goods'] {
  return bookName ? [{ name: bookName, unitPrice: bookPrice, quantity: 1 }] : [];
}

/** Its lessons are filled in with their class. */
export function orderLike({ product, discountIds, payMethod }: Renewal): Partial<OrderValues> {
  return {
    extras: product
      ? [{ ...product, kind: 'product', startDate: product.startDate ?? undefined }]
      : [],
    discountIds,
    payments: [{ payMethod: payMethod ?? undefined }],
  };
}

function toLine({ kind, lessonNumber, ...line }: ExtraLine): object {
  if (kind === 'lesson') return line;
  if (kind !== 'class') return kind === 'product' ? line : { ...line, topUp: kind };
  return { ...line, ...(numberIn(lessonNumber) === 0 ? { isPlaceOnly: true } : { lessonNumber }) };
}

function fieldIn({ kind }: ExtraLine, field: string): string {
  if (kind === 'lesson') return 'lessonId';
  return field === 'classId' ? 'clazzId' : field;
}

/** The order's lines, each with the place in the form of any of its fields. */
function linesOf(
  values: SignUpValues,
  setting: Setting,
): { line: object; placeOf: (field: string) => Path }[] {
  const { classId, seatId, charge } = values;
  const { lessonNumber, chargeMode, isPlaceOnly, extras = [], goods } = charge;
  const first = {
    line: {
      clazzId: classId,
      seatId,
      renew: setting.renew,
      ...(isPlaceOnly ? { isPlaceOnly } : { lessonNumber, chargeMode }),
    },
    placeOf: (field: string) =>
      field === 'lessonNumber' || field === 'chargeMode'
        ? ['charge', field]
        : [field === 'clazzId' ? 'classId' : field],
  };
  const isNeedless = !classId || (isPlaceOnly && setting.isMember);
  return [
    ...(isNeedless ? [] : [first]),
    ...extras.map((line, at) => ({
      line: toLine(line),
      placeOf: (field: string) => ['charge', 'extras', at, fieldIn(line, field)],
    })),
    ...goods.map((line, at) => ({
      line,
      placeOf: (field: string) => ['charge', 'goods', at, field],
    })),
  ];
}

export const carriedBy = (
  { carryIds }: Pick<SignUpValues, 'carryIds'>,
  leftovers: readonly Charge[],
): Charge[] => leftovers.filter(({ id }) => carryIds?.includes(id));

export function toCheckout(values: SignUpValues, setting: Setting): object {
  const { studentId, student, charge } = values;
  const { pricing, leftovers } = setting;
  return {
    ...toOrder(charge, pricing),
    ...(studentId === NEW_STUDENT ? { student: student ?? {} } : { studentId: studentId ?? '' }),
    schoolId: pricing.schoolId,
    lines: linesOf(values, setting).map(({ line }) => line),
    carries: carriedBy(values, leftovers).map(({ id, residueAmount }) => ({
      chargeId: id,
      carriedAmount: residueAmount,
    })),
  };
}

export function placeInForm(path: Path, values: SignUpValues, setting: Setting): Path {
  const [head, at, field] = path;
  if (head === 'studentId' || head === 'student' || head === 'schoolId') return path;
  if (head !== 'lines') return ['charge', ...path];
  return linesOf(values, setting)[Number(at)]?.placeOf(String(field)) ?? ['classId'];
}

export function unchosenIn({ charge }: SignUpValues): FieldError[] {
  return (charge.extras ?? []).flatMap(({ kind, clazzId, productId }, at) => {
    if (kind === 'lesson' && !clazzId)
      return { path: ['charge', 'extras', at, 'lessonId'], message: '请选择课节!' };
    const [field, label, chosen] =
      kind === 'class' ? ['clazzId', '班级', clazzId] : ['productId', '商品', productId];
    const isMissing = (kind === 'class' || kind === 'product') && !chosen;
    return isMissing ? { path: ['charge', 'extras', at, field], message: `请选择${label}!` } : [];
  });
}
