import { CompiledQuery, sql, SqliteQueryCompiler } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { contract } from '@shared/boot';
import { expectReconciled } from '../support/scenes/finance';
import { expectTalliesRight } from '../support/scenes/tallies';
import { ApiUser } from '../support/servers/api-user';
import { isOnPostgres } from '../support/servers/storage';
import { startEmptyServer } from '../support/servers/world';

const { students, classes, charges, enrolments, home, reports, rollCalls } = contract;
const LARGE =
  /^(SCAN|SEARCH) (student|class|enrolment|charge\w*|posting|receipt|lessonUse|attendance|classLesson)\b/;

describe.skipIf(isOnPostgres)('the demo of a chain', async () => {
  if (isOnPostgres) return;
  const { url, db } = await startEmptyServer({ demo: 'medium' });
  const [admin, desk] = [
    await ApiUser.signedIn(url, 'admin'),
    await ApiUser.signedIn(url, 'manager1'),
  ];
  const [student] = (await desk.call(students.list, {})).records;
  const [running] = (await desk.call(classes.list, { classState: 2 })).records;
  const [coming] = (await desk.call(classes.list, { classState: 1 })).records;

  /** The steps by which SQLite reads the large tables for a call. */
  async function stepsOf(call: () => Promise<unknown>) {
    const compiling = vi.spyOn(SqliteQueryCompiler.prototype, 'compileQuery');
    await call();
    const queries = compiling.mock.results.map(({ value }) => value as CompiledQuery);
    compiling.mockRestore();
    const steps = [];
    // An insert's plan lists checks of foreign keys that run only while one is violated.
    for (const query of queries.filter((made) => !made.sql.startsWith('insert'))) {
      const explain = CompiledQuery.raw(`explain query plan ${query.sql}`, [...query.parameters]);
      steps.push(...(await db.executeQuery<{ detail: string }>(explain)).rows);
    }
    return steps.map(({ detail }) => detail).filter((step) => LARGE.test(step));
  }

  test('keeps the money equations, though it was loaded in bulk', async () => {
    expect((await admin.call(students.list, { archive: 'all' })).total).toBeGreaterThan(9990);
    await expectTalliesRight(db);
    await expectReconciled(admin, { from: '2026-08-01', to: '2026-08-31' });
    expect((await sql`pragma foreign_key_check`.execute(db)).rows).toEqual([]);
  });

  describe.each([
    ['head office', admin],
    ['a campus', desk],
  ])('for %s', (_who, user) => {
    const ofRunning = { classId: running!.id };
    test.each<[string, () => Promise<unknown>]>([
      ['a student', () => user.call(students.get, { id: student!.id })],
      ['her charges', () => user.call(charges.list, { studentId: student!.id })],
      ['her classes', () => user.call(enrolments.classesOfStudent, { studentId: student!.id })],
      ['a roster', () => user.call(enrolments.roster, ofRunning)],
      ['an attendance sheet', () => user.call(contract.attendance.list, ofRunning)],
      [
        'enrolling and paying',
        () =>
          user.call(enrolments.signUp, {
            classId: coming!.id,
            student: { name: `新生${_who.length}`, phone: '13700009999' },
            charge: {
              chargeMode: 0,
              lessonNumber: 1,
              practicalAmount: coming!.lessonPrice,
              payMethod: 'cash',
            },
          }),
      ],
      [
        'a roll call',
        async () => {
          const [lesson] = (
            await user.call(rollCalls.lessons, { scope: 'taken', clazzId: running!.id })
          ).records;
          const { version } = await user.call(rollCalls.get, { id: lesson!.id });
          await user.call(rollCalls.save, { id: lesson!.id, version });
        },
      ],
    ])('%s reads neither a whole table nor a whole campus', async (_name, call) => {
      const steps = await stepsOf(call);
      expect(steps).not.toEqual([]);
      expect(steps.filter((step) => /^SCAN|\(campusId=\?\)/.test(step))).toEqual([]);
    });

    test.each<[string, string, () => Promise<unknown>]>([
      ['a search by name', 'student_names', () => user.call(students.list, { keyword: 'wzx' })],
      ['a search by phone', 'student_digits', () => user.call(students.list, { keyword: '1234' })],
      ['the student list', 'student_(time|campus)', () => user.call(students.list, {})],
      ['the class list', 'class_(time|campus)', () => user.call(classes.list, {})],
      ['the charge list', 'charge_(time|campus)', () => user.call(charges.list, {})],
      ['the arrears', 'charge_tally_arrears', () => user.call(reports.arrears, {})],
      ['the packs due', 'charge_unclassed', () => user.call(reports.packRenewals, {})],
      ["the home page's figures", 'posting_(day|campus)', () => user.call(home.summary, {})],
      ["the home page's work", 'class_lesson_uncalled', () => user.call(home.work, {})],
      ["the home page's charts", 'enrolment_time', () => user.call(home.trends, {})],
    ])('%s uses %s, and scans no table', async (_name, index, call) => {
      const steps = await stepsOf(call);
      expect(steps).toContainEqual(expect.stringMatching(`INDEX ${index}`));
      expect(steps.filter((step) => !step.includes('INDEX'))).toEqual([]);
    });

    test("a year's finance report reads no ledger", async () => {
      const year = { from: '2025-09-01', to: '2026-08-31' };
      expect(await stepsOf(() => user.call(reports.finance, year))).toEqual([]);
    });
  });
});
