import { resolve } from 'node:path';
import { sql } from 'kysely';
import { afterAll } from 'vitest';
import { timestampOf, type InputOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { hashPassword } from '@shared/node/passwords';
import { insertRecord, type Columns } from '@server/platform';
import { addDemoOrganisation, openLogin } from '@server/admin';
import { startServer, type ServerOptions } from '@server/boot/server';
import { ApiUser, DEMO_PASSWORD } from './api-user';
import { createMigratedStorage } from './migrated';
import { createStorage } from './storage';

/** Early on Saturday 5 September in Shanghai, when it is still Friday in most of the world. */
export const START_MS = Date.parse('2026-09-05T07:30:00+08:00');

/** A real server on a fresh database, stopped when the file's tests end. */
export async function startEmptyServer(options: Partial<ServerOptions> = {}) {
  // The demo takes only an empty folder.
  const storage = await (options.demo ? createStorage() : createMigratedStorage());
  // Moving `now` lets time pass; `errorMs` sets the computer's clock wrong.
  const clock = { now: START_MS, errorMs: 0 };
  const server = await startServer({
    ...storage,
    port: 0,
    builtDir: resolve('out/main'),
    clock: () => clock.now + clock.errorMs,
    steadyClock: options.clock ?? (() => clock.now),
    ...options,
  });
  // Waiting for the disk guards against a power cut, which no test stages.
  if (!storage.databaseUrl) await sql`pragma synchronous = off`.execute(server.database.db);
  afterAll(async () => {
    await server.close();
    await storage.remove();
  });
  const { dataDir, databaseUrl } = storage;
  return { ...server, db: server.database.db, dataDir, databaseUrl, clock };
}

/** The same, with the demo's campuses and staff but none of its records. */
export async function startWorld(options: Partial<ServerOptions> = {}) {
  const server = await startEmptyServer(options);
  const { db, url, clock } = server;
  const writer = { db, now: timestampOf(clock.now), changes: [] };
  const { campuses, userIds } = await addDemoOrganisation(
    writer,
    await hashPassword(DEMO_PASSWORD),
  );

  /** Skips the password, whose hashing is slow on purpose. */
  async function as(username: string) {
    const epochMs = server.installation.clockWatch.now();
    const moment = { db, epochMs, now: timestampOf(epochMs) };
    return new ApiUser(url, (await openLogin(moment, userIds.get(username)!)).token);
  }

  const [admin, desk1, desk2] = [await as('admin'), await as('desk1'), await as('desk2')];
  const [campus1, campus2, campus3] = campuses.map(({ id }) => id) as [string, string, string];
  const course = await admin.call(contract.courses.add, {
    title: '创意美术',
    lessonPrice: 150,
    lessonCount: 12,
  });

  let made = 0;
  const addClass = (fields: Partial<InputOf<typeof contract.classes.add>> = {}) =>
    admin.call(contract.classes.add, {
      className: `周末${++made}班`,
      courseId: course.id,
      schoolId: campus1,
      capacity: 20,
      startClassTime: '2026-09-12',
      startClassEndTime: '2026-11-28',
      ...fields,
    });
  const addStudent = (fields: Partial<InputOf<typeof contract.students.add>> = {}, by = desk1) =>
    by.call(contract.students.add, {
      name: `学员${++made}`,
      phone: `${13_700_000_000 + made}`,
      ...fields,
    });

  /** Written straight into the table, so that it may lie in the past. */
  const addLesson = (
    target: { id: string; schoolId: string },
    number: number,
    day: string,
    columns: Partial<Columns<'classLesson'>> = {},
  ) =>
    insertRecord(writer, 'classLesson', {
      campusId: target.schoolId,
      classId: target.id,
      number,
      day,
      beginTime: '09:00',
      minutes: 90,
      ...columns,
    });

  return {
    ...server,
    addLesson,
    as,
    admin,
    desk1,
    desk2,
    campus1,
    campus2,
    campus3,
    userIds,
    course,
    addClass,
    addStudent,
  };
}

export const paidInFull = {
  chargeMode: 0,
  lessonNumber: 12,
  practicalAmount: 1800,
  payMethod: 'cash',
} as const;
