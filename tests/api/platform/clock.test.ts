import { resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dateOf, DAY_MS, timestampOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { startServer } from '@server/boot/server';
import { startSchool } from '../../support/scenes/attendance';
import { ApiUser, DEMO_PASSWORD } from '../../support/servers/api-user';
import { launch, runCommand, SERVER } from '../../support/servers/server-process';
import { paidInFull, START_MS, startWorld } from '../../support/servers/world';

const { clock: watch, session, students, enrolments, dayCloses, suspensions } = contract;
const [MINUTE_MS, HOUR_MS, YEAR_MS] = [60_000, 3_600_000, 365 * DAY_MS];

type World = Awaited<ReturnType<typeof startWorld>>;
const doubtAt = async (url: string) => (await new ApiUser(url).call(watch.status)).doubt;

/** Sets the computer's clock this far from the truth, and has that confirmed. */
async function believe({ clock, url, as }: World, errorMs: number) {
  const before = await as('admin');
  clock.errorMs = errorMs;
  expect(await doubtAt(url)).not.toBeNull();
  await before.call(watch.confirm, { day: dateOf(clock.now + errorMs) });
  expect(await doubtAt(url)).toBeNull();
}

const quiet = await startWorld();
await quiet.addClass();
const school = await startSchool();

describe('a running server', () => {
  const { url, clock, as, desk1, addStudent, db } = quiet;
  const refusedSave = async () =>
    (await desk1.refusal(students.add, { name: '王小禾', phone: '13700009999' })).message;

  test.each([
    [YEAR_MS, 'jumped'],
    [HOUR_MS, 'jumped'],
    [-DAY_MS, 'behind'],
  ])('set off by %i ms, it saves nothing until the clock is right again', async (errorMs, kind) => {
    await addStudent();
    clock.errorMs = errorMs;
    expect(await doubtAt(url)).toEqual({
      kind,
      computerTime: timestampOf(clock.now + errorMs),
      lastSeenTime: timestampOf(clock.now),
    });
    expect(await refusedSave()).toContain('可能不对，没有保存');
    expect((await desk1.call(students.list, {})).total).toBeGreaterThan(0);

    clock.errorMs = 0;
    await addStudent();
  });

  test('waiting does not settle a doubt, and signing in meanwhile is dated by the true time', async () => {
    clock.errorMs = -HOUR_MS;
    expect(await doubtAt(url)).not.toBeNull();
    clock.now += HOUR_MS;
    const manager = await ApiUser.signedIn(url, 'manager1');
    const logged = db.selectFrom('audit').select('createTime').where('path', '=', '/sys/login');
    expect(await logged.execute()).toEqual([{ createTime: timestampOf(clock.now) }]);

    const day = dateOf(clock.now);
    expect(await desk1.refusal(watch.confirm, { day })).toMatchObject({ code: 510 });
    const other = await manager.refusal(watch.confirm, { day: '2026-09-06' });
    expect(other.message).toBe(`服务器现在的日期是 ${day}，不是 2026-09-06，请再核对一次`);
    expect(await refusedSave()).toContain('可能不对');

    await manager.call(watch.confirm, { day });
    await addStudent();
    const confirmations = db.selectFrom('audit').where('path', '=', watch.confirm.path);
    expect(await confirmations.select('userId').execute()).toEqual([
      { userId: quiet.userIds.get('manager1') },
    ]);
    await believe(quiet, 0);
  });

  test('small corrections, sleep and idle months raise no doubt', async () => {
    for (const errorMs of [5 * MINUTE_MS, 0]) {
      clock.errorMs = errorMs;
      expect(await doubtAt(url)).toBeNull();
    }
    clock.now += 60 * DAY_MS;
    await addStudent({}, await as('desk1'));
  });
});

/** Another server on a world's data, as after a restart or beside it. */
async function startAgain({ dataDir, databaseUrl }: World, epochMs: number) {
  const clock = { now: epochMs };
  const server = await startServer({
    dataDir,
    databaseUrl,
    port: 0,
    builtDir: resolve('out/main'),
    clock: () => clock.now,
    steadyClock: () => 0,
  });
  onTestFinished(server.close);
  return { ...server, clock };
}

describe('a server that starts', () => {
  const { db, clock } = quiet;
  const markAt = (mark: object) =>
    db
      .updateTable('setting')
      .set({ value: JSON.stringify(mark) })
      .where('name', '=', 'clockMark')
      .execute();

  test.each([
    ['the next morning', 12 * HOUR_MS, undefined],
    ['after the Spring Festival', 9.6 * DAY_MS, undefined],
    ['a month on', 30 * DAY_MS, 'ahead'],
    ['a day behind', -12 * HOUR_MS, 'behind'],
  ])('%s', async (_when, gapMs, kind) => {
    await markAt({ seenMs: clock.now });
    const { url } = await startAgain(quiet, clock.now + gapMs);
    expect((await doubtAt(url))?.kind).toBe(kind);
  });

  test('a year ahead, deletes and sends nothing, and ends the logins made meanwhile once it is right', async () => {
    await markAt({ seenMs: clock.now });
    const { id: studentId } = await quiet.addStudent({}, await quiet.as('desk1'));
    const logins = await db.selectFrom('session').selectAll().execute();
    const classId = (await db.selectFrom('class').select('id').executeTakeFirstOrThrow()).id;
    const now = timestampOf(clock.now);
    await quiet.outbox.stop();
    await db
      .insertInto('message')
      .values({
        id: '1',
        campusId: quiet.campus1,
        classId,
        studentId,
        batchId: '1',
        kind: 'classBegin',
        senderId: quiet.userIds.get('admin')!,
        facts: '{}',
        text: '',
        status: 'pending',
        attempts: 0,
        createTime: now,
        dueTime: now,
        expireTime: timestampOf(clock.now + DAY_MS),
      })
      .execute();
    const attempts = async () =>
      (await db.selectFrom('message').select('attempts').executeTakeFirstOrThrow()).attempts;

    const again = await startAgain(quiet, clock.now + YEAR_MS);
    await again.outbox.flush();
    expect(await db.selectFrom('session').selectAll().execute()).toEqual(logins);
    expect(await attempts()).toBe(0);
    const admin = await ApiUser.signedIn(again.url, 'admin');

    again.clock.now = clock.now + HOUR_MS;
    expect((await admin.send(session.rights)).status).toBe(401);
    await again.outbox.flush();
    expect(await attempts()).toBe(1);
  });

  test('does not forget a leap that it saw before', async () => {
    await markAt({ seenMs: clock.now });
    const first = await startAgain(quiet, clock.now);
    first.clock.now += 2 * DAY_MS;
    expect((await doubtAt(first.url))?.kind).toBe('jumped');
    expect(await doubtAt((await startAgain(quiet, first.clock.now)).url)).not.toBeNull();
    expect(await doubtAt((await startAgain(quiet, clock.now + HOUR_MS)).url)).toBeNull();
  });

  test('on data without a mark goes by its log, and hears of a confirmation at the console', async () => {
    await db.deleteFrom('setting').where('name', '=', 'clockMark').execute();
    const createTime = timestampOf(Date.now() + YEAR_MS);
    const entry = { address: '', path: '/sys/login', summary: '登录', input: '{}', createTime };
    await db
      .insertInto('audit')
      .values({ ...entry, id: '1' })
      .execute();
    const data = [
      '--data',
      quiet.dataDir,
      ...(quiet.databaseUrl ? ['--db', quiet.databaseUrl] : []),
    ];
    const server = await launch([...SERVER, ...data, '--port', '0']);
    expect(await doubtAt(server.url)).toMatchObject({ kind: 'behind', lastSeenTime: createTime });
    await expect.poll(() => server.seen.stdout).toContain('--confirm-clock');

    const confirmed = await runCommand(...data, '--confirm-clock', dateOf(Date.now()));
    expect(confirmed).toMatchObject({ code: 0, stdout: expect.stringContaining('Confirmed') });
    expect(await doubtAt(server.url)).toBeNull();
  });
});

describe('a wrong date that was confirmed', () => {
  const { url, db, clock, as, openClass, goToDay, dayOf, addStudent, campus1 } = school;
  const rollOf = async (id: string) =>
    (await (await as('jiaowu1')).call(contract.rollCalls.get, { id })).entries
      .map(({ studentId }) => studentId)
      .toSorted();
  const close = async (desk: ApiUser) =>
    desk.call(dayCloses.close, { countedAmount: 0, remark: '盘点' });

  async function sell(desk: ApiUser, classId: string) {
    const { id: studentId } = await addStudent({}, desk);
    await desk.call(enrolments.signUp, { studentId, classId, charge: paidInFull });
    const posting = db.selectFrom('posting').selectAll().where('studentId', '=', studentId);
    return posting.executeTakeFirstOrThrow();
  }

  test('a year ahead, then right: rolls, takings, logins and lock-outs are as if it had been right', async () => {
    const long = { startClassEndTime: '2027-12-31' };
    const [art, chess] = [await openClass(long), await openClass(long, { beginTime: '15:00' })];
    const [quitter, mover, paused] = [
      await art.join(null),
      await art.join(null),
      await art.join(null),
    ];
    await close(school.desk1);
    goToDay(2, 8);

    await believe(school, YEAR_MS);
    const early = await as('desk1');
    const joiner = (await sell(early, art.id)).studentId;
    await close(early);
    const classId = art.id;
    await early.call(contract.classMoves.quit, { studentId: quitter, classId, reason: '搬家' });
    await early.call(contract.classMoves.change, {
      studentId: mover,
      oldClassId: classId,
      classId: chess.id,
    });
    const firstDay = dateOf(clock.now + YEAR_MS);
    await early.call(suspensions.add, { studentId: paused, classId, firstDay, reason: '骨折' });
    const createTime = timestampOf(clock.now + YEAR_MS);
    const failures = Array.from({ length: 10 }, (_, id) => ({
      id: String(id),
      username: 'desk1',
      address: '127.0.0.1',
      createTime,
    }));
    await db.insertInto('loginFailure').values(failures).execute();
    await db
      .insertInto('attempt')
      .values({ id: '1', kind: 'lookUp', subject: '', createTime })
      .execute();
    const code = { phone: '13900000000', purpose: '1', codeHash: '', triesLeft: 5 } as const;
    await db
      .insertInto('smsCode')
      .values({ ...code, expireTime: createTime })
      .execute();
    const login = { username: 'desk1', password: DEMO_PASSWORD };
    expect((await new ApiUser(url).refusal(session.login, login)).message).toContain('已输错');

    goToDay(2, 12);
    await believe(school, 0);
    expect((await early.send(session.rights)).status).toBe(401);
    const desk = await ApiUser.signedIn(url, 'desk1');
    for (const table of ['attempt', 'smsCode'] as const)
      expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
    expect(await rollOf(art.lesson(1))).toEqual([quitter, mover, paused].toSorted());
    expect(await rollOf(art.lesson(2))).toEqual([joiner]);
    expect([await rollOf(chess.lesson(1)), await rollOf(chess.lesson(2))]).toEqual([[], [mover]]);
    expect((await sell(desk, chess.id)).businessDay).toBe(dayOf(2));
    await close(desk);
  });

  test('a day behind, then right: closed days stay as they were, and so do the rolls', async () => {
    const art = await openClass();
    goToDay(2, 8);
    const regular = await art.join(null);
    goToDay(2, 21);
    async function sheets() {
      const desk = await as('desk1');
      return Promise.all(
        [1, 2].map((number) => desk.call(dayCloses.sheet, { day: dayOf(number) })),
      );
    }
    const closed = await sheets();

    goToDay(3, 7);
    await believe(school, -2 * DAY_MS);
    const first = await sell(await as('desk1'), art.id);
    await believe(school, 0);
    await believe(school, -DAY_MS);
    const second = await sell(await as('desk1'), art.id);
    await believe(school, 0);

    expect([first.businessDay, second.businessDay]).toEqual([dayOf(3), dayOf(3)]);
    expect(await sheets()).toEqual(closed);
    expect(await rollOf(art.lesson(1))).toEqual([]);
    expect(await rollOf(art.lesson(2))).toEqual([regular]);
    expect(await rollOf(art.lesson(3))).toEqual(
      [regular, first.studentId, second.studentId].toSorted(),
    );
  });

  test('years behind, then right: every enrolment has its own date again', async () => {
    const dates = db.selectFrom('enrolment').select(['createTime', 'leaveTime']).orderBy('id');
    clock.now += HOUR_MS;
    const before = await dates.execute();
    await believe(school, -20 * YEAR_MS);
    await believe(school, 0);
    expect(await dates.execute()).toEqual(before);
  });

  test('the database itself keeps money out of a closed day', async () => {
    const posting = await db.selectFrom('posting').selectAll().executeTakeFirstOrThrow();
    const late = { ...posting, id: '1', campusId: campus1, businessDay: dateOf(START_MS) };
    await expect(db.insertInto('posting').values(late).execute()).rejects.toThrow('day is closed');
  });
});
