// The children in a desk's copy: those on its rolls and, for the front desk, the campus's others.
import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import { groupedBy, sum, type z } from '@shared/platform';
import { describeGuardian } from '@shared/students';
import { describeSize, sizeLeftOf, whyNotUsable, type Entitlement } from '@shared/money';
import type { CopiedChild } from '@shared/desk';
import {
  can,
  everyCampus,
  findRows,
  rowsWith,
  sumAs,
  valueList,
  type Context,
  type Tables,
} from '@server/platform';
import { guardiansOf } from '@server/students';
import { places } from '@server/teaching';
import { balanceColumns, entitlementsWhere, isCurrent, movement } from '@server/money';
import { doorNotesOf } from '../roll-calls/arrivals/door-notes';

type Child = z.input<typeof CopiedChild>;
const COLUMNS = ['id', 'name', 'no', 'pinyin', 'initials', 'familyId', 'phone'] as const;
type Student = Pick<Tables['student'], (typeof COLUMNS)[number]>;

/** Well within the values that one query may have. */
const AT_ONCE = 2000;

const ARREARS = balanceColumns.filter(({ alias }) => alias === 'arrearsAmount');

const NAME_ALONE = {
  familyId: null,
  phone: '',
  guardians: [],
  careNote: null,
  collectors: null,
  cardNo: null,
  classIds: [],
  left: [],
  debts: null,
  creditAmount: null,
  unpaidLessons: 0,
};

const named = ({ id, name, no, pinyin, initials }: Student): Child => ({
  ...NAME_ALONE,
  studentId: id,
  name,
  no,
  spellings: `${pinyin} ${initials}`,
});

function describeLeft(charge: Entitlement, today: string): string {
  const { name, kind, endDate } = charge;
  const size = kind === 'timeCard' ? '' : ` 剩 ${describeSize(kind, sizeLeftOf(charge))}`;
  const state = whyNotUsable(charge, today) ?? (endDate && `到 ${endDate}`);
  return `${name}${size}${state ? `（${state}）` : ''}`;
}

async function inFull(context: Context, campusId: string, students: Student[]): Promise<Child[]> {
  const { db, unruled, caller, today } = context;
  const studentId = students.map(({ id }) => id);
  const familyId = students.flatMap((student) => student.familyId ?? []);
  const kin = await findRows(everyCampus(db), 'student', { familyId }, ['id', 'familyId']);
  const kinIds = [...new Set([...studentId, ...kin.map(({ id }) => id)])];
  const familyOf = new Map([...kin, ...students].map((one) => [one.id, one.familyId ?? one.id]));
  const byFamily = <Row extends { studentId: string }>(rows: Row[]): ((id: string) => Row[]) => {
    const groups = groupedBy(rows, (row) => familyOf.get(row.studentId) ?? '');
    return (id) => groups.get(familyOf.get(id) ?? '') ?? [];
  };

  const guardians = byFamily(await guardiansOf(db, kinIds));
  const notes = await doorNotesOf(db, studentId);
  const unpaid = byFamily(await findRows(db, 'unpaidLesson', { studentId }, ['studentId']));
  const seated = byFamily(
    await places(db)
      .innerJoin('class', 'class.id', 'enrolment.classId')
      .select(['studentId', 'classId'])
      .where('studentId', 'in', studentId)
      .execute(),
  );
  const charges = await rowsWith(db, 'charge', { studentId })
    .select(['id', 'studentId', 'orderId', 'name', ...ARREARS])
    .orderBy('id')
    .execute();
  const [inReach, owing] = [
    new Set(charges.map(({ id }) => id)),
    byFamily(charges.filter(({ arrearsAmount }) => arrearsAmount > 0)),
  ];
  const held = byFamily(
    await entitlementsWhere(
      db,
      sql`"studentId" in ${valueList(kinIds)} and charge.status = 'open'`,
    ),
  );
  const credits = byFamily(
    await rowsWith(unruled, 'posting', { studentId: kinIds, campusId })
      .select(['studentId', sumAs('amount', movement)])
      .where('chargeId', 'is', null)
      .groupBy('studentId')
      .execute(),
  );

  return students.map((student) => {
    const { id } = student;
    const own = <Row extends { studentId: string }>(rows: (id: string) => Row[]): Row[] =>
      rows(id).filter((row) => row.studentId === id);
    const debts = [...groupedBy(own(owing), ({ orderId }) => orderId)].map(([orderId, lines]) => ({
      orderId,
      name: lines.map(({ name }) => name).join('、'),
      amount: sum(lines.map(({ arrearsAmount }) => arrearsAmount)),
    }));
    return {
      ...named(student),
      ...(can(caller, 'checkIn:add') && { ...notes(id), unpaidLessons: own(unpaid).length }),
      familyId: student.familyId,
      phone: student.phone,
      guardians: guardians(id).map((one) => ({ name: describeGuardian(one), phone: one.phone })),
      classIds: own(seated).map(({ classId }) => classId),
      ...(can(caller, 'charge:list') && {
        left: held(id)
          .filter((one) => one.isShared || (one.studentId === id && inReach.has(one.id)))
          .filter((one) => (one.kind === 'class' ? sizeLeftOf(one) > 0 : isCurrent(one, today)))
          .map((one) => describeLeft(one, today)),
        debts,
        creditAmount: sum(credits(id).map(({ amount }) => amount)),
      }),
    };
  });
}

export async function childrenOf(
  context: Context,
  campusId: string,
  onRolls: readonly string[],
): Promise<Child[]> {
  const { db, unruled, caller } = context;
  const isFrontDesk =
    can(caller, 'student:list') && (can(caller, 'checkIn:add') || can(caller, 'charge:add'));
  const studying = places(db).select('studentId').where('campusId', '=', campusId);
  const known = isFrontDesk
    ? await db
        .selectFrom('student')
        .select(COLUMNS)
        .where((eb) => eb('campusId', '=', campusId).or('id', 'in', studying))
        .where('archiveTime', 'is', null)
        .where('anonymiseTime', 'is', null)
        .orderBy('pinyin')
        .orderBy('id')
        .execute()
    : [];
  const ids = new Set(known.map(({ id }) => id));
  const others = onRolls.filter((id) => !ids.has(id));
  if (can(caller, 'checkIn:add'))
    known.push(...(await findRows(db, 'student', { id: others }, COLUMNS)));

  const children = [];
  for (const some of chunk(known, AT_ONCE))
    children.push(...(await inFull(context, campusId, some)));
  // A roll names everyone in the room, and says no more of them.
  const listed = new Set(children.map(({ studentId }) => studentId));
  const rest = await findRows(
    unruled,
    'student',
    { id: others.filter((id) => !listed.has(id)) },
    COLUMNS,
  );
  return [...children, ...rest.map(named)];
}
