import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { usualOrder } from '../../support/scenes/money';
import { startShop } from '../../support/scenes/shop';

const { classMoves, enrolments } = contract;
const shop = await startShop();
const { desk1, openClass, chargesOf, creditOf } = shop;

/** Two children with 7 lessons and 886.67 left each, and a class of the next term. */
async function endOfTerm({ isFinished = true, capacity = 20 } = {}) {
  const next = await openClass({ startClassEndTime: '2027-01-30', capacity }, { lessons: 0 });
  const old = await openClass({}, { lessons: 5 });
  const studentIds = [await old.join(usualOrder), await old.join(usualOrder)];
  for (let number = 1; number <= 5; number++) await old.call(number);
  if (isFinished) shop.goToDate('2026-12-05');
  const asked = { oldClassId: old.id, classId: next.id, studentIds, reason: '期末结转' };
  const latest = async (at: number) => (await chargesOf(studentIds[at]!)).at(-1);
  return { old, next, studentIds, asked, latest };
}

test("a finished class's lessons go on in the next at their own price, after a preview", async () => {
  const { old, next, asked, latest } = await endOfTerm();
  expect(await desk1.call(classMoves.leftovers, { classId: old.id })).toMatchObject([
    { residueAmount: 886.67 },
    { residueLessonNumber: 7 },
  ]);
  const [preview] = await desk1.consequences(classMoves.carryAll, { ...asked, way: 'lessons' });
  expect(preview!.affected.map(({ text }) => text.split('：')[1])).toEqual([
    '7 节、886.67 元',
    '7 节、886.67 元',
  ]);
  await desk1.call(classMoves.carryAll, { ...asked, way: 'lessons' });
  expect(await latest(1)).toMatchObject({
    classId: next.id,
    residueLessonNumber: 7,
    residueAmount: 886.67,
    arrearsAmount: 0,
  });
  expect(
    (await desk1.refusal(classMoves.carryAll, { ...asked, way: 'lessons' })).message,
  ).toContain('已经没有剩余的课');
});

test('a whole term is bought with it, but not again for a child who has renewed', async () => {
  const { next, studentIds, asked, latest } = await endOfTerm();
  await next.pay(studentIds[0]!, { practicalAmount: 1000 });
  await desk1.call(classMoves.carryAll, { ...asked, way: 'term' });
  expect(await latest(0)).toMatchObject({ lessonNumber: 12, paidAmount: 1000, arrearsAmount: 0 });
  expect(await creditOf(studentIds[0]!)).toEqual([86.67]);
  expect(await latest(1)).toMatchObject({ lessonNumber: 12, arrearsAmount: 913.33 });
});

test('in a running class, a pack keeps the place and credit gives it up', async () => {
  const { old, studentIds, asked, latest } = await endOfTerm({ isFinished: false });
  const productId = (await shop.addPack()).id;
  await desk1.call(classMoves.carryAll, {
    ...asked,
    studentIds: [studentIds[0]!],
    way: 'product',
    productId,
  });
  await desk1.call(classMoves.carryAll, { ...asked, studentIds: [studentIds[1]!], way: 'credit' });
  expect(await latest(0)).toMatchObject({
    kind: 'pack',
    practicalAmount: 886.67,
    arrearsAmount: 3913.33,
  });
  expect(await creditOf(studentIds[1]!)).toEqual([886.67]);
  expect(await desk1.call(enrolments.roster, { classId: old.id })).toMatchObject([
    { id: studentIds[0] },
  ]);
});

test('if one child does not fit, nobody moves', async () => {
  const { old, asked, latest } = await endOfTerm({ capacity: 1 });
  const { message } = await desk1.refusal(classMoves.carryAll, { ...asked, way: 'lessons' });
  expect(message).toMatch(/^学员\d+：.*已满/);
  expect(await latest(0)).toMatchObject({ classId: old.id, status: 'open' });
});
