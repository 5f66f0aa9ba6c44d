// The classes, courses and products that rows of opening balances may name.
import { EVERY_COURSE } from '@shared/money';
import { findRows, idsIn, type Context, type Tables } from '@server/platform';
import { BalanceRow } from './balance-row';

export interface Catalogue {
  today: string;
  classes: ReadonlyMap<string, ClassFacts>;
  courses: Pick<Tables['course'], 'id' | 'title' | 'lessonPrice' | 'chargeMode' | 'isOneToOne'>[];
  products: Pick<Tables['product'], 'id' | 'name' | 'kind' | 'courseIds' | 'campusIds'>[];
}

export type ClassFacts = Pick<
  Tables['class'],
  | 'id'
  | 'name'
  | 'campusId'
  | 'courseId'
  | 'lessonPrice'
  | 'unitsPerLesson'
  | 'endDate'
  | 'capacity'
>;

export async function catalogueOf({ db, today }: Context): Promise<Catalogue> {
  const classes = await findRows(db, 'class', { isOneToOne: 0 });
  return {
    today,
    classes: new Map(classes.map((one) => [one.id, one])),
    courses: await db
      .selectFrom('course')
      .select(['id', 'title', 'lessonPrice', 'chargeMode', 'isOneToOne'])
      .orderBy('id')
      .execute(),
    products: await findRows(db, 'product', { kind: ['pack', 'timeCard'] }),
  };
}

/** Those that it names, or else its product's, or its class's, or all. */
export function coursesOf(row: BalanceRow, catalogue: Catalogue): Catalogue['courses'] {
  const product = catalogue.products.find(({ name }) => name === row.name);
  const ofClass = catalogue.classes.get(row.classId ?? '')?.courseId;
  const ids = row.courseIds ?? idsIn(product?.courseIds ?? ofClass ?? EVERY_COURSE.value);
  const isOneToOne = Number(row.kind === 'oneToOne');
  return catalogue.courses.filter(
    (course) =>
      ids.includes(course.id) ||
      (ids.includes(EVERY_COURSE.value) && course.isOneToOne === isOneToOne),
  );
}
