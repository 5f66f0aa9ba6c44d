import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, limits } from '@shared/platform';
import { offlineDesk } from '@shared/desk';
import { contract } from '@shared/boot';
import { startOutages } from '../../../support/scenes/outages';
import { DEMO_PASSWORD } from '../../../support/servers/api-user';

const { checkIn, handOver, offline } = contract;
const school = await startOutages();
const { clock, goToDay, dayOf, outage, later } = school;

describe('the copy', () => {
  const onDisk = async (folder: string) =>
    (await readdir(folder)).map((name) => name.split('-')[0]!).toSorted();

  test('has only what its user may see', async () => {
    const { day, owing, desk } = await outage('teacher1');
    const other = await school.openClass(
      { teacherId: school.userIds.get('teacher2') },
      { lessons: 0 },
    );
    const stranger = await other.join();
    const theirs = await school.addLesson(other, 1, dayOf(day));
    goToDay(day, 9);
    const copy = await school.teacher.call(offline.copy);
    expect(copy.lessons.map(({ id }) => id)).not.toContain(theirs);
    expect(copy.children.map(({ studentId }) => studentId)).not.toContain(stranger);
    expect(copy.children.find(({ studentId }) => studentId === owing)).toMatchObject({
      phone: '',
      left: [],
      debts: null,
    });
    expect(copy.allowed).not.toContain('payment');
    expect((await desk.refusal(checkIn.find, { keyword: '学员' })).message).toContain('权限');
    expect((await school.desk2.call(offline.copy)).children).toEqual([]);
  });

  test('is wiped at sign-out and when it expires, but the queue is not', async () => {
    const { desk, pay } = await outage();
    await pay();
    for (const name of await readdir(desk.folder))
      expect(
        Buffer.from(await readFile(join(desk.folder, name), 'utf8'), 'base64').includes('学员'),
      ).toBe(false);
    clock.now += limits.offlineCopyLifeMs;
    await desk.catchUp();
    expect(await onDisk(desk.folder)).toEqual(['shift']);
    expect(desk.status()).toMatchObject({ copyTime: null, lack: 'expired', pendingAmount: 300 });

    await desk.reconnect();
    expect(await onDisk(desk.folder)).toEqual(['copy', 'shift']);
    await desk.signOut();
    expect(await onDisk(desk.folder)).toEqual([]);
  });

  test('is not kept without a real keyring, and a queue that will not open is left for another day', async () => {
    const { desk, pay, entries } = await outage();
    await pay();
    const { key } = desk.keyring;
    Object.assign(desk.keyring, { key: Buffer.alloc(32), isReal: false });
    await desk.restart();
    await desk.reconnect();
    expect(desk.status()).toMatchObject({ copyTime: null, lack: 'keyring', unreadableCount: 1 });
    expect(await onDisk(desk.folder)).toEqual(['shift']);

    desk.keyring.key = key;
    await desk.restart();
    await desk.catchUp();
    expect(await entries()).toMatchObject([{ state: 'applied' }]);
  });

  test('keeps the server’s time on a computer whose clock is wrong, and goes if the clock is set back', async () => {
    const { day, desk, pay } = await outage();
    desk.clock.errorMs = 5 * HOUR_MS;
    await desk.reconnect();
    await desk.cutOff();
    later(7);
    expect((await pay()).time).toBe(`${dayOf(day)} 08:52:00`);
    desk.clock.errorMs -= DAY_MS;
    expect((await desk.refusal(offlineDesk.overview)).message).toContain('没有可用的副本');
  });

  test('lets only its own user unlock the desk, and goes after ten wrong passwords', async () => {
    const { desk } = await outage();
    await desk.restart();
    const unlock = (username: string, password: string) =>
      desk.send(handOver.take, { username, password });
    expect((await unlock('manager1', DEMO_PASSWORD)).body!.message).toContain('不能换人');
    expect((await unlock('desk1', DEMO_PASSWORD)).body!.success).toBe(true);
    for (let tries = 0; tries < limits.failedLogins; tries++)
      expect((await unlock('desk1', 'guess')).body!.message).toBe('用户名或密码错误');
    expect((await unlock('desk1', DEMO_PASSWORD)).status).toBe('unreachable');
  });
});
