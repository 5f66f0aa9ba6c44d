import type { SheetSettings } from '@shared/moving';
import { contract } from '@shared/boot';
import type { Db } from '@server/platform';
import { ApiUser } from '../servers/api-user';
import { OWNER } from '../servers/paying-desk';
import { startEmptyServer } from '../servers/world';

const { moves } = contract;

/** A school that has just been set up, with one campus and nothing in it. */
export async function startNewSchool(options?: Parameters<typeof startEmptyServer>[0]) {
  const server = await startEmptyServer(options);
  const owner = new ApiUser(server.url);
  await owner.call(contract.setup.create, {
    organisationName: '小树苗',
    campusName: '东湖校区',
    realname: '周校长',
    ...OWNER,
    confirmpassword: OWNER.password,
  });

  async function drop(...files: File[]) {
    let id = '';
    for (const file of files) ({ id } = await owner.call(moves.addFile, { file }));
    const survey = () => owner.call(moves.survey, { id });
    const book = async () => {
      const result = await owner.call(moves.book, { id, digest: (await survey()).digest });
      const { proof } = (await owner.call(moves.list)).find((move) => move.id === id)!;
      return { ...result, proof: proof! };
    };
    const set = async (settings: Partial<SheetSettings>, at = 0) =>
      owner.call(moves.setSheet, { sheetId: (await survey()).sheets[at]!.id, ...settings });
    const end = () => owner.call(moves.end, { id });
    const undo = () => owner.call(moves.undo, { id });
    return { id, survey, book, set, end, undo, discard: () => undo().then(end) };
  }

  const all = { pageSize: 10_000 };
  const students = async () => (await owner.call(contract.students.list, all)).records;
  const charges = async (name?: string) =>
    (await owner.call(contract.charges.list, all)).records
      .filter(({ studentName }) => studentName === (name ?? studentName))
      .toReversed();
  return { ...server, owner, drop, students, charges };
}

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
      schoolName: schoolName.endsWith('校区') ? schoolName : '总部',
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
  const notes = await db.selectFrom('doorNote').selectAll().execute();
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
        door: notes.flatMap((one) =>
          one.studentId === id ? [one.careNote, one.collectors, one.cardNo] : [],
        ),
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
