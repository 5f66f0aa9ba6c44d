import { addDays, ClassState, DAY_MS, sum, type InputOf } from '@shared/platform';
import { students } from '@shared/students';
import { classes } from '@shared/teaching';
import { charges, entitlements, Product, products } from '@shared/money';
import { checkout } from '@shared/desk';
import type { Stage } from '@server/platform';

const SURNAMES = ['甄', '邵', '俞'];

type Catalogue = Record<'shared' | 'taster' | 'card' | 'book' | 'fee', Product>;

async function addCatalogue({ admin, courses, campuses }: Stage): Promise<Catalogue> {
  const courseIds = courses.map(({ id }) => id);
  const add = (fields: InputOf<typeof products.add>): Promise<Product> =>
    admin(products.add, fields);
  const prices = campuses.slice(1, 2).map(({ id: schoolId }) => ({ schoolId, price: 3400 }));
  const pack = { kind: 'pack', courseIds } as const;
  return {
    shared: await add({
      ...pack,
      name: '通用 48 课时包',
      price: 3600,
      prices,
      units: 48,
      giftUnits: 4,
      validDays: 365,
      isShared: true,
    }),
    taster: await add({ ...pack, name: '体验 10 课时包', price: 599, units: 10, validDays: 30 }),
    card: await add({
      kind: 'timeCard',
      courseIds,
      name: '畅学季卡',
      price: 1980,
      validDays: 90,
      weeklyCap: 2,
    }),
    book: await add({ kind: 'goods', name: '画材包', price: 68 }),
    fee: await add({ kind: 'fee', name: '报名费', price: 50 }),
  };
}

/** At each campus: two sisters on one pack, a card, a taster that runs out, and a deposit. */
export async function sellPacks(stage: Stage): Promise<void> {
  const { campuses, nowMs, travelTo } = stage;
  travelTo(nowMs - 60 * DAY_MS);
  const catalogue = await addCatalogue(stage);
  for (const { id: schoolId, index, desk } of campuses) {
    travelTo(nowMs - 35 * DAY_MS);
    const onSale = await desk(products.onSale, { schoolId });
    const { records } = await desk(classes.list, {
      schoolId,
      classState: String(ClassState.started),
      column: 'studentNumber',
      order: 'asc',
    });
    const [first, second] = records.map(({ id: clazzId }) => ({ clazzId, isPlaceOnly: true }));
    if (!first || !second) continue;

    const surname = SURNAMES[index] ?? '';
    const addChild = async (name: string, household: number): Promise<string> => {
      const phone = `1860000${index}${household}88`;
      const parent = { motherName: `${'孟柳安阮'[household]}月华`, motherPhone: phone };
      return (
        await desk(students.add, {
          name: surname + name,
          phone,
          ...parent,
          consentGuardian: parent.motherName,
        })
      ).id;
    };
    const sell = async (
      studentId: string,
      bought: Product[],
      places: object[],
    ): Promise<unknown> => {
      const amount = sum(bought.map(({ id }) => onSale.find((one) => one.id === id)?.price ?? 0));
      const lines = [...bought.map(({ id: productId }) => ({ productId })), ...places];
      return desk(checkout.add, { studentId, lines, payments: [{ amount, payMethod: 'wechat' }] });
    };
    const [elder, younger] = [await addChild('知秋', 0), await addChild('知春', 0)];
    await sell(
      elder,
      [catalogue.shared, catalogue.book, catalogue.fee],
      [first, { ...second, studentId: younger }],
    );
    await sell(await addChild('乐天', 1), [catalogue.card], [first]);
    await sell(await addChild('一诺', 2), [catalogue.taster], [second]);

    travelTo(nowMs - 3 * DAY_MS);
    await desk(checkout.add, {
      studentId: await addChild('若水', 3),
      lines: [{ topUp: 'deposit', name: '下期创意美术', unitPrice: 500 }],
      payments: [{ amount: 500, payMethod: 'alipay' }],
    });
  }
}

/** A card is paused for a journey. */
export async function changePacks({ campuses, today, nowMs, travelTo }: Stage): Promise<void> {
  travelTo(nowMs);
  for (const { id: schoolId, desk } of campuses) {
    const { records } = await desk(charges.list, { schoolId, kind: 'timeCard' });
    const days = { firstDay: addDays(today, 7), lastDay: addDays(today, 16) };
    for (const { id: chargeId } of records)
      await desk(entitlements.pause, { chargeId, ...days, reason: '随父母回老家' });
  }
}
