// Every call of the contract, made with every permission from one campus at the records of another.
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { isForStaff, lookupCodes, type Endpoint } from '@shared/platform';
import { contract, endpoints } from '@shared/boot';
import { factsOf, limitToCampuses, tableNames } from '@server/platform';
import { searchable } from '../support/files/sheet-files';
import { MARK, markFirstCampus } from '../support/marked-campus';
import { startWorld } from '../support/servers/world';
import { validAttempts } from '../support/sweep';

const world = await startWorld();
const { db, admin, campus1, campus2 } = world;
const { outsider, own, student, theirClass, teacherId, layout, theirIds, plausible } =
  await markFirstCampus(world);

function attemptsAt(endpoint: Endpoint) {
  const theirs = {
    studentId: student.id,
    studentIds: student.id,
    classId: theirClass.id,
    userId: teacherId,
    userIds: teacherId,
  };
  const base = {
    ...plausible,
    ...theirs,
    id: student.id,
    ids: student.id,
    selecteddeparts: campus1,
  };
  const attempts = [
    ...theirIds.map((id) => ({ ...base, id, ids: id })),
    { ...base, schoolId: campus1 },
    { ...base, schoolId: campus2, templateId: layout.id },
    { ...base, schoolId: campus1, chargeId: null },
    { ...base, keyword: MARK },
    ...Object.values(lookupCodes).map((code) => ({ ...base, code })),
    { ...base, studentId: own.studentId, studentIds: own.studentId },
    { ...base, classId: own.classId },
    { ...base, keptId: student.id, duplicateId: own.studentId },
    { ...base, status: 1, keyword: MARK },
    { ...base, status: '1' },
    { courseId: plausible.courseId },
    { day: '2026-09-05' },
    { ...base, code: 'BOOK-2' },
    { selections: theirIds.join() },
    { keyword: MARK },
    {},
  ];
  return validAttempts(endpoint, attempts);
}

async function firstCampusRecords() {
  const theirs = limitToCampuses(db, [campus1]);
  // Every table that belongs to campuses, but for the log, in which the attempts themselves may show.
  const tables = tableNames().filter(
    (table) => factsOf(table).owner !== 'global' && !table.startsWith('audit'),
  );
  return Promise.all([
    ...tables.map((table) =>
      theirs
        .selectFrom(table)
        .selectAll()
        .orderBy(sql`1`)
        .execute(),
    ),
    db.selectFrom('department').selectAll().where('id', '=', campus1).execute(),
    db.selectFrom('account').selectAll().where('id', '=', teacherId).execute(),
    db
      .selectFrom('accountDepartment')
      .selectAll()
      .where('departmentId', '=', campus1)
      .orderBy('userId')
      .execute(),
    db.selectFrom('enrolment').selectAll().where('studentId', '=', student.id).execute(),
  ]);
}

const swept = endpoints.filter(
  ({ access, session }) => isForStaff(access) && session !== 'closes' && session !== 'locks',
);

let latest = await firstCampusRecords();

test.each(swept)('$path neither shows nor changes them', async (endpoint) => {
  const before = latest;
  const attempts = attemptsAt(endpoint);
  expect(attempts).not.toEqual([]);
  for (const input of attempts) {
    const { status, body } = await outsider.send(endpoint, input);
    expect(status).toBe(200);
    expect(searchable(body)).not.toContain(MARK);
  }
  latest = await firstCampusRecords();
  expect(latest).toEqual(before);
});

const { students, classes, charges, receipts, users, audit } = contract;

test.each<Endpoint>([
  students.list,
  students.get,
  classes.list,
  charges.list,
  receipts.get,
  users.list,
  audit.details,
  contract.studentSheets.exportXls,
  contract.classSheets.template,
  contract.files.download,
  contract.courseCodes.list,
  contract.grades.exportXls,
  contract.homeworkPapers.get,
  contract.examPapers.exportXls,
  contract.examResults.ranking,
  contract.examMail.sheets,
  contract.dictionaries.items,
  contract.dictionaries.itemTexts,
  contract.users.staffByIds,
])(
  'the same attempts at $path do reach the records when head office makes them',
  async (endpoint) => {
    const replies = await Promise.all(
      attemptsAt(endpoint).map((input) => admin.send(endpoint, input)),
    );
    expect(replies.some(({ body }) => searchable(body).includes(MARK))).toBe(true);
  },
);
