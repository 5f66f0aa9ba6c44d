import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { ApiUser } from '../../support/servers/api-user';
import { isOnPostgres } from '../../support/servers/storage';
import { startEmptyServer } from '../../support/servers/world';

// The running term then crosses New Year and the Spring Festival, which stretch it the most.
const clock = () => Date.parse('2026-02-09T10:00:00+08:00');
const { url } = await startEmptyServer({ demo: isOnPostgres ? undefined : 'small', clock });

// The demo is filled on PostgreSQL by its own test.
test.skipIf(isOnPostgres)(
  'the demo leaves one class a campus to schedule, and one clash to resolve',
  async () => {
    const admin = await ApiUser.signedIn(url, 'admin');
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
  },
);
