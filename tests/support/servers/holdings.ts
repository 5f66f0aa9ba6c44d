// What a school's families hold, in a form that two installations can be compared by.
import { contract } from '@shared/boot';
import type { Db } from '@server/platform';
import type { ApiUser } from './api-user';

const everything = { pageSize: 10_000 };

export const exported = async (user: ApiUser) =>
  new File([(await user.call(contract.moveOut.export, {})) as never], '全部数据.zip');

/** In hundredths, by the lists that staff see. A lesson counts as the 课时 that its class takes. */
export async function balancesAt(user: ApiUser, db: Db) {
  const classes = new Map(
    (await db.selectFrom('class').selectAll().execute()).map((one) => [one.id, one]),
  );
  const unpaid = await db.selectFrom('unpaidLesson').selectAll().execute();
  const charges = (await user.call(contract.charges.list, everything)).records;
  const students = (await user.call(contract.students.list, { ...everything, archive: 'all' }))
    .records;
  const total = (figures: number[]) => figures.reduce((all, one) => all + Math.round(one * 100), 0);
  const balances: Record<string, object> = {};
  for (const { id, no, name, archiveTime, schoolName } of students) {
    const own = charges.filter(({ studentId }) => studentId === id);
    const left = (...kinds: string[]) => own.filter(({ kind }) => kinds.includes(kind));
    const credit = await user.call(contract.credit.balances, { studentId: id });
    const owed = unpaid.filter(({ studentId }) => studentId === id);
    balances[`${no} ${name}`] = {
      schoolName,
      isArchived: Boolean(archiveTime),
      units: total(
        left('class', 'pack').map(
          (one) =>
            one.residueLessonNumber *
            ((classes.get(one.classId ?? '')?.unitsPerLesson ?? 100) / 100),
        ),
      ),
      cards: left('timeCard')
        .filter((one) => one.residueAmount > 0)
        .map(({ endDate }) => endDate),
      held: total(own.map(({ residueAmount }) => Math.max(0, residueAmount))),
      arrears: total([
        ...own.map((one) => one.arrearsAmount),
        ...owed.map(({ classId }) => classes.get(classId)!.lessonPrice / 100),
      ]),
      credit: Object.fromEntries(
        credit.map((one) => [one.schoolName, [one.creditAmount, one.familyAmount]]),
      ),
    };
  }
  return balances;
}

export async function peopleAt(db: Db, today: string) {
  const students = await db.selectFrom('student').selectAll().orderBy('no').execute();
  const guardians = await db.selectFrom('guardian').selectAll().execute();
  const held = await db
    .selectFrom('enrolment')
    .innerJoin('class', 'class.id', 'classId')
    .select(['studentId', 'name', 'unitsPerLesson', 'weekdays', 'beginTime'])
    .where('leaveTime', 'is', null)
    .where('isOneToOne', '=', 0)
    .where('endDate', '>=', today)
    .orderBy('name')
    .execute();
  return students.map(
    ({ id, no, phone, birthday, grade, motherName, remark, custom, familyId }) => {
      const family = students.filter((one) => one.familyId === familyId);
      return {
        details: [no, phone, birthday, grade, motherName, remark, JSON.parse(custom ?? '{}')],
        family: family.map((one) => one.no),
        guardians: guardians
          .filter(({ studentId }) => family.some((one) => one.id === studentId))
          .map((one) => `${one.relation} ${one.name} ${one.phone}`)
          .toSorted(),
        classes: held
          .filter((one) => one.studentId === id)
          .map((one) => ({ ...one, studentId: no, name: one.name.replace('（2）', '') })),
      };
    },
  );
}
