import { expect, test } from 'vitest';
import { dateOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { entriesIn } from '../support/files/zips';
import { balancesAt, exported, peopleAt, startNewSchool } from '../support/scenes/moving';
import { ApiUser } from '../support/servers/api-user';
import { isOnPostgres } from '../support/servers/storage';
import { startEmptyServer } from '../support/servers/world';

// The running term then crosses New Year and the Spring Festival, which stretch it the most.
const clock = () => Date.parse('2026-02-09T10:00:00+08:00');
const { url, db } = await startEmptyServer({ demo: 'small', clock });
const next = await startNewSchool({ clock });
const admin = await ApiUser.signedIn(url, 'admin');
const everything = { pageSize: 10_000 };

test('every account that the login page offers works, at its own campus', async () => {
  const { demoAccounts } = await admin.call(contract.setup.status);
  const campusOf: Record<string, string | null> = {};
  for (const { username, password } of demoAccounts) {
    const user = await ApiUser.signedIn(url, username, password);
    campusOf[username] = (await user.call(contract.session.myCampuses)).orgCode;
  }
  expect(campusOf).toMatchObject({
    admin: 'A01',
    desk1: 'A01A01',
    desk2: 'A01A02',
    jiaowu1: 'A01A01',
    teacher1: 'A01A01',
    finance1: 'A01A01',
  });
});

test('each of three campuses has 200 students or more, classes in every state, free places and takings today', async () => {
  const campuses = await admin.call(contract.organisation.campuses);
  expect(campuses).toHaveLength(3);
  for (const { id: schoolId } of campuses) {
    const { records } = await admin.call(contract.classes.list, { ...everything, schoolId });
    const unstarted = records.filter(({ classState }) => classState === 1);
    const summary = await admin.call(contract.home.summary, { schoolId });
    expect(new Set(records.map(({ classState }) => classState))).toEqual(new Set([1, 2, 3]));
    expect(unstarted.filter((row) => row.capacity - row.studentNumber < 5)).toEqual([]);
    expect(summary.studentCount).toBeGreaterThanOrEqual(200);
    expect(summary.takenToday).not.toEqual([]);
  }
});

test('its charges lie in the past, and some are still owed', async () => {
  const { records } = await admin.call(contract.charges.list, everything);
  expect(records[0]!.chargeTime <= '2026-02-09 10:00:00').toBe(true);
  expect(records.some(({ arrearsAmount }) => arrearsAmount > 0)).toBe(true);
});

test('it leaves one class a campus to schedule, and one clash to resolve', async () => {
  const { records } = await admin.call(contract.classes.list, { pageSize: 100 });
  const empty = records.filter((row) => row.scheduledLessonCount < row.lessonCount);
  expect(empty.map((row) => [row.classState, row.scheduledLessonCount])).toEqual(
    Array(3).fill([1, 0]),
  );
  expect(new Set(records.map((row) => `${row.schoolId} ${row.classState}`)).size).toBe(9);

  const clashes = [];
  for (const { id } of records)
    clashes.push(...(await admin.call(contract.scheduling.clashes, { classId: id })));
  expect(clashes.map(({ kinds }) => kinds)).toEqual([['classroom'], ['classroom']]);
});

// Other tests run its queries on PostgreSQL.
test.skipIf(isOnPostgres)(
  'the whole demo school moves out and in again, to the fen',
  async () => {
    const today = dateOf(clock());
    const zip = await exported(admin);
    const entries = await entriesIn(zip);
    expect(entries.get('说明.txt')!.toString()).not.toContain('没能导出');
    expect([...entries.keys()]).toContainEqual(
      expect.stringMatching(/^仅供查阅\/考试\/.*成绩\.xlsx$/),
    );

    const { proof } = await (await next.drop(zip)).book();
    expect(proof.differences).toEqual([]);
    expect(proof.whole.ours).toEqual(proof.whole.file);
    expect(await balancesAt(next.owner, next.db)).toEqual(await balancesAt(admin, db));
    expect(await peopleAt(next.db, today)).toEqual(await peopleAt(db, today));
  },
  180_000,
);
