import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { ApiUser } from '../../support/servers/api-user';
import { startEmptyServer } from '../../support/servers/world';

const { url } = await startEmptyServer({ demo: 'small' });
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

test('each of three campuses has 200 students, classes in every state, free places and takings today', async () => {
  const campuses = await admin.call(contract.organisation.campuses);
  expect(campuses).toHaveLength(3);
  for (const { id: schoolId } of campuses) {
    const { records } = await admin.call(contract.classes.list, { ...everything, schoolId });
    const unstarted = records.filter(({ classState }) => classState === 1);
    const summary = await admin.call(contract.home.summary, { schoolId });
    expect(new Set(records.map(({ classState }) => classState))).toEqual(new Set([1, 2, 3]));
    expect(unstarted.every((row) => row.capacity - row.studentNumber >= 5)).toBe(true);
    expect(summary.studentCount).toBe(200);
    expect(summary.takenToday).not.toEqual([]);
  }
});

test('its charges lie in the past, and some are still owed', async () => {
  const { records } = await admin.call(contract.charges.list, everything);
  expect(records[0]!.chargeTime <= '2026-09-05 07:30:00').toBe(true);
  expect(records.some(({ arrearsAmount }) => arrearsAmount > 0)).toBe(true);
});
