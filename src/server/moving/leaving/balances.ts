// Every place and balance as it stands, as rows that open the same balances elsewhere.
import { sql } from 'kysely';
import { addDays, ellipsize, groupedBy, sum, type Fen } from '@shared/platform';
import { ONE_UNIT } from '@shared/teaching';
import { OPENING_DEPOSIT, pausesOf } from '@shared/money';
import { countOf, findRows, Refusal, rowsWith, type Db, type Tables } from '@server/platform';
import { places } from '@server/teaching';
import { changesOf, depositsLeftIn, movement } from '@server/money';
import { whoseCells } from './people';
import { labelsOf, type OutRow, type School } from './rows';

type Charge = Tables['charge'] &
  Pick<Tables['chargeTally'], 'held' | 'arrears' | 'lessonsLeft' | 'cancelled'>;
type Class = Tables['class'] & { label: string };

export const BALANCE_INPUTS = [
  ['studentName', 'studentNo', 'originId', 'schoolId', 'classId', 'courseIds', 'kind', 'name'],
  [
    'lessonNumber',
    'units',
    'giftWithin',
    'owedUnits',
    'residueAmount',
    'arrearsAmount',
    'unitPrice',
  ],
  [
    'startDate',
    'endDate',
    'validDays',
    'pausedFrom',
    'pausedTo',
    'startsOnUse',
    'weeklyCap',
    'isShared',
    'campusIds',
    'remark',
  ],
].flat();

const [NAME_LENGTH, REMARK_LENGTH] = [49, 199];
const TRIES = 5;

const remarkOf = (...parts: (string | null | false)[]): string =>
  ellipsize(parts.filter(Boolean).join('；').replace(/\s+/g, ' '), REMARK_LENGTH);

/** What a child holds in a class. Without a place there it is for the class's course. */
function inClass(one: Class, hasPlace: boolean, { courses }: School): OutRow {
  if (hasPlace) return { classId: one.label };
  const courseIds = labelsOf(courses, one.courseId);
  // A one-to-one class is named after its child.
  return { courseIds, name: ellipsize(one.isOneToOne ? courseIds : one.label, NAME_LENGTH) };
}

function scopeOf({ name, courseIds, campusIds }: Charge, school: School): OutRow {
  const { departments, courses, products } = school;
  // A blank would be read as the campuses of the product of that name.
  const isNarrower = products.some((product) => product.name === name && product.campusIds);
  const everywhere = [...departments.values()].flatMap(({ id, code }) => (code ? id : []));
  return {
    name: ellipsize(name, NAME_LENGTH + 1),
    courseIds: labelsOf(courses, courseIds),
    campusIds: labelsOf(departments, campusIds ?? (isNarrower ? everywhere.join() : '')),
  };
}

/** Undefined if it has nothing left to teach. A row has room for one pause; any later one is in its remark. */
function teachingOf(
  charge: Charge,
  changes: readonly Tables['chargeChange'][],
  { today, classes }: School,
  hasPlace: boolean,
): OutRow | undefined {
  const { kind, lessonsLeft: left, startDate, endDate } = charge;
  if (charge.status !== 'open') return undefined;
  const [pause, ...later] = pausesOf(changes)
    .filter(({ to }) => to >= today && to < (endDate ?? ''))
    .toSorted((one, other) => one.from.localeCompare(other.from));
  const remark = remarkOf(...later.map(({ from, to }) => `${from} 至 ${to} 暂停`), charge.remark);
  const period = { startDate, endDate, pausedFrom: pause?.from, pausedTo: pause?.to };
  if (kind === 'timeCard') {
    // A card that comes in pays for today, unless it starts later.
    const restart = pause && pause.from <= today && { startDate: addDays(pause.to, 1), endDate };
    const { weeklyCap } = charge;
    return (endDate ?? '') > today
      ? { kind, ...(restart || period), weeklyCap, remark }
      : undefined;
  }
  if (left === 0) return undefined;
  // Gifts are the last lessons, so they are used last and given up first.
  const gifts = Math.min(left, Math.max(0, charge.giftSize - charge.cancelled));
  if (kind === 'class' && hasPlace)
    return { kind, lessonNumber: left * ONE_UNIT, giftWithin: gifts * ONE_UNIT || null, remark };
  const scale = classes.get(charge.classId ?? '')?.unitsPerLesson ?? 1;
  const validity = endDate
    ? period
    : { validDays: charge.validDays, startsOnUse: charge.startsOnUse ? true : null };
  return {
    kind: 'pack',
    units: left * scale,
    giftWithin: gifts * scale || null,
    ...validity,
    isShared: charge.isShared ? true : null,
    remark,
  };
}

const moneyAlone = (amount: Fen, debt: OutRow = {}): OutRow[] => {
  if (amount === 0) return [];
  return amount > 0
    ? [{ kind: 'stored', residueAmount: amount }]
    : [{ ...debt, kind: 'debt', arrearsAmount: -amount }];
};

interface Holdings {
  charges: Charge[];
  changes: Tables['chargeChange'][];
  credits: (Pick<Tables['posting'], 'studentId' | 'campusId' | 'kind' | 'note'> & { moved: Fen })[];
  unpaid: Tables['unpaidLesson'][];
  held: Pick<Tables['enrolment'], 'studentId' | 'classId'>[];
}

async function readHoldings(db: Db, studentId: string[]): Promise<Holdings> {
  const charges = await rowsWith(db, 'charge', { studentId })
    .innerJoin('chargeTally', 'chargeTally.chargeId', 'charge.id')
    .selectAll('charge')
    .select(['held', 'arrears', 'lessonsLeft', 'cancelled'])
    .where(sql<boolean>`(charge.status = 'open' or held <> 0)`)
    .orderBy('charge.id')
    .execute();
  return {
    charges,
    changes: await changesOf(
      db,
      charges.flatMap(({ id, classId }) => (classId ? [] : id)),
    ),
    credits: await rowsWith(db, 'posting', { studentId })
      .select(['studentId', 'campusId', 'kind', 'note', movement.as('moved')])
      .where('chargeId', 'is', null)
      .orderBy('id')
      .execute(),
    unpaid: await findRows(db, 'unpaidLesson', { studentId }),
    held: await places(db)
      .select(['studentId', 'classId'])
      .where('studentId', 'in', studentId)
      .orderBy('id')
      .execute(),
  };
}

/** Desks go on working, so it is read again if money has moved between one query and the next. */
async function holdingsOf(db: Db, studentId: string[]): Promise<Holdings> {
  const entries = async (): Promise<string> =>
    [
      await countOf(rowsWith(db, 'posting', { studentId })),
      await countOf(rowsWith(db, 'charge', { studentId })),
      await countOf(rowsWith(db, 'unpaidLesson', { studentId })),
    ].join();
  for (let tries = 0; tries < TRIES; tries++) {
    const before = await entries();
    const holdings = await readHoldings(db, studentId);
    if (before === (await entries())) return holdings;
  }
  throw new Refusal('前台正在连续收费，余额一直在变。请稍后再导出');
}

function creditRows(postings: Holdings['credits']): OutRow[] {
  const deposits = depositsLeftIn(postings);
  const stored = sum(postings.map(({ moved }) => moved)) - sum(deposits.map((one) => one.amount));
  return [
    ...moneyAlone(stored),
    ...deposits.toReversed().map(({ note, amount }) => ({
      kind: 'deposit',
      residueAmount: amount,
      remark: remarkOf((note ?? '').replace(new RegExp(`^${OPENING_DEPOSIT}：?`), '')),
    })),
  ];
}

function rowsOfChild(
  { charges, changes, credits, unpaid, held }: Holdings,
  school: School,
): OutRow[] {
  const { classes, departments, today } = school;
  const at = (campusId: string, rows: OutRow[]): OutRow[] =>
    rows.map((row) => ({ ...row, schoolId: labelsOf(departments, campusId) }));
  const running = held
    .flatMap(({ classId }) => classes.get(classId) ?? [])
    .filter(({ isOneToOne, endDate }) => !isOneToOne && endDate >= today);

  const ofCharges = charges.flatMap((charge) => {
    const taught = classes.get(charge.classId ?? '');
    const hasPlace = running.some((one) => one === taught);
    const subject = taught ? inClass(taught, hasPlace, school) : scopeOf(charge, school);
    const own = changes.filter(({ chargeId }) => chargeId === charge.id);
    const teaching = teachingOf(charge, own, school, hasPlace);
    const money = { residueAmount: charge.held, arrearsAmount: Math.max(0, charge.arrears) };
    return at(
      charge.campusId,
      teaching ? [{ ...subject, ...teaching, ...money }] : moneyAlone(charge.held, subject),
    );
  });
  const ofUnpaid = [...groupedBy(unpaid, ({ classId }) => classId)].flatMap(([id, { length }]) => {
    const taught = classes.get(id);
    if (!taught) return [];
    const owed = {
      owedUnits: length * taught.unitsPerLesson,
      arrearsAmount: length * taught.lessonPrice,
    };
    const subject = inClass(taught, running.includes(taught), school);
    const free = taught.lessonPrice === 0 && { unitPrice: 0 };
    return at(taught.campusId, [{ ...subject, kind: 'debt', ...owed, ...free }]);
  });
  const ofCredit = [...groupedBy(credits, ({ campusId }) => campusId)].flatMap(([id, postings]) =>
    at(id, creditRows(postings)),
  );
  const rows = [...ofCharges, ...ofUnpaid, ...ofCredit];
  const bare = running
    .flatMap(({ campusId, label }) => at(campusId, [{ classId: label }]))
    .filter((place) =>
      rows.every(
        (row) => row['classId'] !== place['classId'] || row['schoolId'] !== place['schoolId'],
      ),
    );
  return [...bare, ...rows];
}

export async function balanceRows(
  db: Db,
  students: readonly Tables['student'][],
  school: School,
): Promise<OutRow[]> {
  const all = await holdingsOf(
    db,
    students.map(({ id }) => id),
  );
  const byChild = <Row extends { studentId: string }>(rows: Row[]): Map<string, Row[]> =>
    groupedBy(rows, ({ studentId }) => studentId);
  const [charges, credits] = [byChild(all.charges), byChild(all.credits)];
  const [unpaid, held] = [byChild(all.unpaid), byChild(all.held)];
  return students.flatMap((child) => {
    const own = {
      changes: all.changes,
      charges: charges.get(child.id) ?? [],
      credits: credits.get(child.id) ?? [],
      unpaid: unpaid.get(child.id) ?? [],
      held: held.get(child.id) ?? [],
    };
    return rowsOfChild(own, school).map((row) => ({ ...whoseCells(child), ...row }));
  });
}
