import { startOfDay, type InputOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { startTill } from './money';

type Order = Partial<InputOf<typeof contract.checkout.add>>;
type Fields = Partial<InputOf<typeof contract.products.add>>;

export const cash = (amount: number) => [{ amount, payMethod: 'cash' as const }];

/** A till with a catalogue, and a second course. */
export async function startShop() {
  const till = await startTill();
  const { admin, desk1, course, clock } = till;
  const go = await admin.call(contract.courses.add, {
    title: '围棋',
    lessonPrice: 120,
    lessonCount: 12,
  });

  let made = 0;
  const addProduct = (fields: Fields) =>
    admin.call(contract.products.add, {
      name: `商品${++made}`,
      kind: 'goods',
      price: 60,
      ...fields,
    });
  /** By default 48 课时 and 4 more for 4,800, in either course. */
  const addPack = (fields: Fields = {}) =>
    addProduct({
      kind: 'pack',
      price: 4800,
      units: 48,
      giftUnits: 4,
      courseIds: [course.id, go.id],
      ...fields,
    });
  const addCard = (fields: Fields = {}) =>
    addProduct({ kind: 'timeCard', price: 900, validDays: 30, courseIds: [course.id], ...fields });

  const order = (studentId: string, lines: Order['lines'], more: Order = {}, by = desk1) =>
    by.call(contract.checkout.add, { studentId, lines: lines!, ...more });

  /** Sells it, paid in cash, to a new student unless one is named. */
  async function sell(
    product: { id: string; price: number },
    { studentId = '', ...more }: Order = {},
  ) {
    const holderId = studentId || (await till.addStudent()).id;
    const sold = await order(holderId, [{ productId: product.id }], {
      payments: cash(product.price),
      ...more,
    });
    const chargeId = sold.charges[0]?.id ?? '';
    return {
      ...sold,
      orderId: sold.id!,
      chargeId,
      charge: () => admin.call(contract.charges.get, { id: chargeId }),
      /** For the calls that change it. */
      of: (fields = {}) => ({ chargeId, reason: '家长要求', ...fields }),
    };
  }

  const place = (target: { id: string }, ...studentIds: string[]) =>
    admin.call(contract.enrolments.signUpWithoutSeat, {
      classId: target.id,
      studentIds: studentIds.join(),
    });

  async function addSisters() {
    const ids = [(await till.addStudent()).id, (await till.addStudent()).id] as const;
    await admin.call(contract.families.join, { studentId: ids[0], siblingId: ids[1] });
    return ids;
  }

  const goToDate = (date: string) => void (clock.now = startOfDay(date) + 12 * 3_600_000);

  return { ...till, go, addProduct, addPack, addCard, order, sell, place, addSisters, goToDate };
}
