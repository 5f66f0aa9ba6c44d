import { isCampus, type Fen } from '@shared/platform';
import { itemKinds, priceBasket, type BasketLine } from '@shared/money';
import { checkout, type OrderLine } from '@shared/desk';
import {
  authorise,
  campusFor,
  findRows,
  foresee,
  Refusal,
  workplacesOf,
  type Context,
  type Parsed,
  type Produced,
} from '@server/platform';
import { familyOf, refuseIfArchived, requireStudent } from '@server/students';
import { bookLessons, placeOf, requireClass, requireOpen, seatStudent } from '@server/teaching';
import {
  bookOrder,
  carryToCredit,
  chargesOfOrders,
  creditAccount,
  discountsOf,
  entitlementIn,
  lessonsIn,
  openChargesIn,
  productsOnSale,
  requireAsQuoted,
  requireCharge,
  requireSound,
  type NewCharge,
  type NewItem,
  type ProductRow,
} from '@server/money';
import { winLeads } from '../leads/win';
import { findOrAddStudent, joinClass } from './sign-up';

type Input = Parsed<typeof checkout.add>;

/** A line, priced. One that only takes a place buys nothing. */
type Bought = BasketLine & { charge?: NewCharge; item?: NewItem };

/** By the lesson, whatever the course's way, so that a walk-in's leave costs nothing. */
const ONE_LESSON = { lessonNumber: 1, chargeMode: 0 };

interface Counter {
  context: Context;
  campusId: string;
  onSale: ProductRow[];
}

/** Money belongs to the campus that teaches. Head office sells at the student's own. */
async function campusOf(input: Input, context: Context): Promise<string> {
  const classId = input.lines.find(({ clazzId }) => clazzId)?.clazzId;
  if (classId) return (await requireClass(context, classId)).schoolId;
  const { db, caller } = context;
  const home = input.studentId
    ? (await requireStudent(db, input.studentId)).schoolId
    : input.student?.schoolId;
  const isAtCampus = (await workplacesOf(db, caller)).some(
    (place) => place.id === caller.campusId && isCampus(place),
  );
  return campusFor(context, input.schoolId ?? (isAtCampus ? null : home), undefined);
}

async function buyLessons(
  { context, campusId }: Counter,
  line: OrderLine,
  studentId: string,
): Promise<Bought[]> {
  const target = await requireClass(context, line.clazzId ?? '');
  if (target.schoolId !== campusId) throw Refusal.at('clazzId', '不同校区的班级请分开开单');
  if (line.lessonId) {
    await bookLessons(context, target, studentId, [line.lessonId]);
    const charge = lessonsIn({ enrolmentId: null, studentId, target }, ONE_LESSON);
    return [{ kind: 'class', unitPrice: target.lessonPrice, quantity: 1, charge }];
  }
  requireOpen(target);
  const held = await placeOf(context.db, target.id, studentId);
  if (held && line.isPlaceOnly) throw Refusal.at('clazzId', '该学员已在这个班级');
  const enrolmentId = held ?? (await joinClass(context, target, studentId));
  if (line.seatId) await seatStudent(context, target, { id: enrolmentId, studentId }, line.seatId);
  if (!line.lessonNumber || line.isPlaceOnly) return [];

  await foresee(context, async () => ({
    title: '学员在这个班已经缴过费，这次是再买一笔',
    affected: (line.renew ? [] : await openChargesIn(context.unruled, target.id, studentId)).map(
      (earlier) => ({
        text: `${earlier.studentName}：${target.className}，${earlier.serialNumber} 还剩 ${earlier.residueLessonNumber} 节`,
      }),
    ),
  }));
  const terms = {
    lessonNumber: line.lessonNumber,
    chargeMode: line.chargeMode ?? target.chargeMode,
  };
  const charge = lessonsIn({ enrolmentId, studentId, target }, terms);
  return [{ kind: 'class', unitPrice: target.lessonPrice, quantity: line.lessonNumber, charge }];
}

function buyProduct({ context, onSale }: Counter, line: OrderLine, studentId: string): Bought {
  const product = onSale.find(({ id }) => id === line.productId);
  if (!product) throw Refusal.at('productId', '这件商品不存在、已停售，或不在本校区出售');
  const { id: productId, kind, name, price: unitPrice } = product;
  const priced = { kind, unitPrice, quantity: line.quantity ?? 1 };
  if (kind === 'goods' || kind === 'fee')
    return { ...priced, item: { ...priced, kind, name, studentId, productId } };
  return {
    ...priced,
    charge: entitlementIn({ ...product, kind }, { ...line, ...priced, studentId }, context.today),
  };
}

async function buy(counter: Counter, line: OrderLine, studentId: string): Promise<Bought[]> {
  if (line.clazzId) return buyLessons(counter, line, studentId);
  if (line.productId) return [buyProduct(counter, line, studentId)];
  const { topUp, unitPrice } = line;
  if (topUp && !unitPrice) throw Refusal.at('unitPrice', '金额须大于 0');
  const priced = {
    kind: topUp ?? 'goods',
    unitPrice: unitPrice ?? 0,
    quantity: topUp ? 1 : (line.quantity ?? 1),
  } as const;
  return [{ ...priced, item: { ...priced, studentId, name: line.name ?? itemKinds.stored } }];
}

/** Into the credit that pays for the order. Gives the amount. */
async function carryIn(
  { context, campusId }: Counter,
  input: Input,
  payerId: string,
): Promise<Fen> {
  let carried = 0;
  for (const asked of input.carries ?? []) {
    authorise(context.caller, 'charge:carry');
    const { studentId } = await requireCharge(context.db, asked.chargeId);
    if (!(await familyOf(context.db, payerId)).includes(studentId))
      throw Refusal.at('carries', '只能结转本人或同一家庭的剩余学费');
    carried += await carryToCredit(
      context,
      asked,
      '结转到新的订单',
      creditAccount(campusId, studentId),
    );
  }
  return carried;
}

function foreseeOutsiders(context: Context, input: Input, payerId: string): Promise<void> {
  return foresee(context, async () => {
    const named = new Set(input.lines.flatMap(({ studentId }) => studentId ?? []));
    for (const id of await familyOf(context.db, payerId)) named.delete(id);
    const outsiders = await findRows(context.db, 'student', { id: [...named] }, ['id', 'name']);
    return {
      title: '这些学员与缴费的学员还不是一家',
      advice:
        '可以开在同一张收据上，但不能共用余额和课时包。是兄弟姐妹的，请在学员的“家庭”页关联。',
      affected: outsiders.map(({ id, name }) => ({ text: name, link: { to: 'student', id } })),
    };
  });
}

export async function addOrder(
  input: Input,
  context: Context,
): Promise<Produced<typeof checkout.add>> {
  const { db, unruled } = context;
  const campusId = await campusOf(input, context);
  const studentId = await findOrAddStudent(input, context, campusId);
  const hasProducts = input.lines.some(({ productId }) => productId);
  const counter = {
    context,
    campusId,
    onSale: hasProducts ? await productsOnSale(context, campusId) : [],
  };
  const carried = await carryIn(counter, input, studentId);

  const lines: Bought[] = [];
  for (const [at, line] of input.lines.entries()) {
    const childId = line.studentId ? (await requireStudent(db, line.studentId)).id : studentId;
    await refuseIfArchived(unruled, childId);
    lines.push(...(await buy(counter, line, childId).catch(Refusal.within('lines', at))));
  }
  await foreseeOutsiders(context, input, studentId);
  for (const childId of new Set(lines.flatMap(({ charge }) => charge?.studentId ?? [])))
    await winLeads(context, childId);

  const { named, reason: discountReason } = await discountsOf(context, input);
  const payments = input.payments ?? [];
  const basket = {
    lines,
    named,
    payments,
    discountAmount: input.discountAmount ?? 0,
    creditAmount: 0,
  };
  const { dueAmount, storedAmount } = priceBasket(basket).quote;
  const creditAmount =
    input.creditAmount ?? Math.max(0, Math.min(carried, dueAmount - storedAmount));
  const { quote, discounts, unmet } = priceBasket({ ...basket, creditAmount });
  if (unmet) throw Refusal.at('discountIds', unmet);
  requireSound(quote);
  requireAsQuoted('合计', input.dueAmount, dueAmount);
  if (lines.length === 0)
    return {
      ...quote,
      id: null,
      serialNumber: null,
      studentId,
      receiptId: null,
      charges: [],
      warnings: [],
    };

  const booked = await bookOrder(context, {
    ...input,
    campusId,
    studentId,
    quote,
    payments,
    discountReason,
    charges: lines.flatMap(({ charge }, at) =>
      charge ? { ...charge, discountAmount: discounts[at] } : [],
    ),
    items: lines.flatMap(({ item }) => item ?? []),
  });
  return { ...quote, ...booked, studentId, charges: await chargesOfOrders(db, [booked.id]) };
}
