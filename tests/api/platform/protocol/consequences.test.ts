import { expect, test } from 'vitest';
import { UserStatus } from '@shared/platform';
import { contract } from '@shared/boot';
import { startSchedulingWorld } from '../../../support/scenes/scheduling';

const { admin, db, campus2, userIds, addTerm, lessonsOf } = await startSchedulingWorld();
const { users, scheduling } = contract;
const teacherId = userIds.get('teacher1')!;
const term = await addTerm({ className: '周六班', teacherId, lessonCount: 3 });
const freezing = { ids: teacherId, status: UserStatus.frozen };

const statusNow = async () => (await admin.call(users.get, { id: teacherId })).status;
const thaw = () => admin.call(users.freeze, { ids: teacherId, status: UserStatus.active });

test('consequences are listed with links, and nothing is saved or logged', async () => {
  const logged = await db.selectFrom('audit').select('id').execute();
  expect(await admin.consequences(users.freeze, freezing)).toMatchObject([
    {
      title: '还有 3 节课排给了届时不再任教的教师',
      affected: [
        {
          text: expect.stringMatching(/^周六班：.+，2026-09-05 起 3 节$/),
          link: { to: 'schedule', id: term.id },
        },
      ],
    },
  ]);
  expect(await statusNow()).toBe(UserStatus.active);
  expect(await db.selectFrom('audit').select('id').execute()).toHaveLength(logged.length);
});

test('a last day of work lists the lessons after it', async () => {
  const ending = { id: teacherId, expirationTime: '2026-09-12' };
  const [left] = await admin.consequences(users.changeExpiry, ending);
  expect(left!.affected[0]!.text).toContain('2026-09-19 起 1 节');
});

test('so does a move to another campus, and no other edit', async () => {
  const moving = { id: teacherId, selecteddeparts: campus2 };
  expect(await admin.consequences(users.edit, moving)).toHaveLength(1);
  expect(await admin.consequences(users.edit, { id: teacherId, workNo: 'T1' })).toEqual([]);
});

test('the classes of a 教务老师 who leaves are listed too', async () => {
  const id = userIds.get('jiaowu1')!;
  await admin.call(contract.classTeachers.assign, { id: term.id, classTeacherId: id });
  const listed = [
    {
      title: '还有 1 个班的教务老师将不再带班',
      affected: [
        { text: expect.stringMatching(/^周六班：.+结课$/), link: { to: 'class', id: term.id } },
      ],
    },
  ];
  expect(await admin.consequences(users.freeze, { ...freezing, ids: id })).toMatchObject(listed);
  expect(await admin.consequences(users.edit, { id, selecteddeparts: campus2 })).toMatchObject(
    listed,
  );
  const ending = (expirationTime: string) =>
    admin.consequences(users.changeExpiry, { id, expirationTime });
  expect([await ending('2026-09-12'), await ending('2027-09-12')]).toMatchObject([listed, []]);
});

test('a program that does not ask is not stopped', async () => {
  await admin.call(users.freeze, freezing);
  expect(await statusNow()).toBe(UserStatus.frozen);
  await thaw();
});

test('only what was seen is accepted', async () => {
  const [seen] = await admin.consequences(users.freeze, freezing);
  await admin.call(scheduling.cancel, { id: (await lessonsOf(term.id))[2]!.id });
  const again = await admin.refusal(users.freeze, { ...freezing, accepted: seen!.key });
  expect(again).toMatchObject({
    code: 428,
    consequences: [{ title: expect.stringContaining('2 节') }],
  });

  await admin.send(users.freeze, { ...freezing, accepted: again.consequences![0]!.key });
  expect(await statusNow()).toBe(UserStatus.frozen);
});
