import { expect, test } from 'vitest';
import { DAY_MS, TOKEN_HEADER } from '@shared/platform';
import { gridOf, presets, seatsOf } from '@shared/teaching';
import { contract } from '@shared/boot';
import { listen } from '../../support/servers/push-listener';
import { paidInFull, startWorld } from '../../support/servers/world';

const { seats, classrooms, classes, enrolments, classMoves } = contract;
const { url, db, clock, as, admin, desk1, desk2, campus1, campus2, userIds, addClass, addStudent } =
  await startWorld();

const THREE = [
  { x: 1, y: 1, type: 0 },
  { x: 3, y: 1, type: 0 },
  { x: 3, y: 3, type: 1 },
];

let made = 0;
const draw = (fields = {}) =>
  admin.call(seats.save, {
    templateName: `布局${++made}`,
    schoolId: campus1,
    seats: THREE,
    ...fields,
  });

async function seatedClass(fields = {}) {
  const { id, templateName } = await draw();
  const room = await admin.call(classrooms.add, {
    name: `教室${made}`,
    capacity: 40,
    schoolId: campus1,
    seatTemplateId: id,
  });
  const { id: classId } = await addClass({ classroomId: room.id, capacity: 30, ...fields });
  const [first, second, locked] = (await admin.call(seats.plan, { id })).seats.map(
    (seat) => seat.id,
  ) as [string, string, string];
  const join = async (seatId?: string) =>
    (await desk1.call(enrolments.signUp, { classId, studentId: (await addStudent()).id, seatId }))
      .studentId;
  return { layout: { templateId: id, templateName }, room, classId, first, second, locked, join };
}

const takenIn = async (classId: string) =>
  (await desk1.call(seats.taken, { classId })).map(({ row, col }) => `${row}-${col}`);

test('a layout opens as it was saved, pairs and empty edges included, numbered past its aisles', async () => {
  const grid = presets['小组桌 24 座']!;
  const { id } = await draw({ seats: seatsOf(grid), width: grid.width, height: grid.height });
  const plan = await admin.call(seats.plan, { id });
  expect(gridOf(plan)).toEqual(grid);
  expect(plan.seats.at(-1)).toMatchObject({ x: 8, y: 5, row: 4, col: 6 });
  expect(await draw({ width: 9, height: 2 })).toMatchObject({ width: 9, height: 3, seatCount: 2 });
});

test.each([
  [{ seats: [] }, '请至少编辑一个座位~'],
  [{ templateName: ' ' }, '布局名称不能为空'],
  [{ templateName: '一二三四五六七八九十一' }, '布局名称不能超过 10 个字'],
  [{ schoolId: '' }, '请选择校区'],
  [{ seats: [{ x: 36, y: 1, type: 0 }] }, '座位的横坐标须为 1 到 35 的整数'],
  [{ seats: [THREE[0], THREE[0]] }, '同一个位置不能有两个座位'],
  [{ seats: [{ ...THREE[0], pairId: 'a' }] }, '请保证选择的联排座成对出现~'],
  [
    { seats: THREE.slice(0, 2).map((seat) => ({ ...seat, pairId: 'a' })) },
    '请保证选择的联排座位互相贴近~',
  ],
])('%j is refused', async (fields, message) => {
  expect(
    await admin.refusal(seats.save, {
      templateName: '新布局',
      schoolId: campus1,
      seats: THREE,
      ...fields,
    }),
  ).toMatchObject({ message });
});

test('of 20 requests for one seat exactly one wins, and the database would allow no second', async () => {
  const { classId, first: seatId, join } = await seatedClass();
  const studentIds = [];
  for (let count = 0; count < 20; count++) studentIds.push(await join());
  const replies = await Promise.all(
    studentIds.map((studentId) => desk1.send(seats.choose, { classId, studentId, seatId })),
  );
  expect(
    replies.map(({ body }) => body?.message).toSorted((a, b) => a!.localeCompare(b!, 'en')),
  ).toEqual([...Array(19).fill('1排1座已被选走，请另选一个'), '选座成功']);
  expect(await takenIn(classId)).toEqual(['1-1']);
  await expect(
    db.updateTable('enrolment').set({ seatId }).where('classId', '=', classId).execute(),
  ).rejects.toThrow(/unique/i);
});

test('a sign-up whose seat is gone, locked or of another room takes no money and no place', async () => {
  const [{ classId, first, locked, join }, other] = [await seatedClass(), await seatedClass()];
  await join(first);
  const studentId = (await addStudent()).id;
  for (const seatId of [first, locked, other.first]) {
    expect(
      await desk1.refusal(enrolments.signUp, { classId, studentId, seatId, charge: paidInFull }),
    ).toMatchObject({ field: 'seatId' });
  }
  expect((await desk1.call(contract.charges.list, { studentId })).total).toBe(0);
  expect(await desk1.call(enrolments.roster, { classId })).toMatchObject([{ seatName: '1排1座' }]);
});

test('each class of a room has its own seating, and changing seat, changing class and quitting free one', async () => {
  const { classId, room, first, second, join } = await seatedClass();
  const twin = await addClass({ classroomId: room.id });
  const [mover, leaver] = [await join(first), await join()];
  await desk1.call(seats.choose, { classId, studentId: mover, seatId: second });
  await desk1.call(seats.choose, { classId, studentId: leaver, seatId: first });
  const [entry] = (await admin.call(contract.audit.list, { keyword: '选座' })).records.slice(1);
  expect(await admin.call(contract.audit.details, entry!)).toMatchObject([
    { field: '座位', before: '1排1座', after: '1排2座' },
  ]);

  await desk1.call(classMoves.change, { studentId: mover, oldClassId: classId, classId: twin.id });
  await desk1.call(seats.choose, { classId: twin.id, studentId: mover, seatId: first });
  expect([await takenIn(classId), await takenIn(twin.id)]).toEqual([['1-1'], ['1-1']]);
  await desk1.call(classMoves.quit, { studentId: leaver, classId });
  await desk1.call(seats.release, { studentId: mover, classId: twin.id });
  expect([await takenIn(classId), await takenIn(twin.id)]).toEqual([[], []]);
});

test('a layout in which students sit can be renamed and copied, and redrawn once they are gone', async () => {
  const { layout, classId, first, join } = await seatedClass({
    startClassTime: '2026-09-05',
    startClassEndTime: '2026-09-06',
  });
  await join(first);
  const redrawn = { ...layout, schoolId: campus1, seats: THREE.slice(1) };
  expect((await admin.refusal(seats.save, redrawn)).message).toBe(
    '当前教室布局已有学员选座,无法修改',
  );
  expect((await admin.refusal(seats.remove, { id: layout.templateId })).message).toContain(
    '有教室使用的布局不能删除',
  );
  await draw({ ...layout, templateName: '改了名' });
  expect(await takenIn(classId)).toEqual(['1-1']);

  clock.now += 2 * DAY_MS;
  expect(await admin.call(seats.save, redrawn)).toMatchObject({ seatCount: 1 });
  clock.now -= 2 * DAY_MS;
});

test("a class has its room's layout, which must be of that campus", async () => {
  const { room, classId, first, join } = await seatedClass();
  await join(first);
  const elsewhere = await draw({ schoolId: campus2 });
  expect(
    await admin.refusal(classrooms.edit, { id: room.id, seatTemplateId: elsewhere.id }),
  ).toMatchObject({ field: 'seatTemplateId' });
  const { id: seatTemplateId } = await draw();
  await admin.call(classrooms.edit, { id: room.id, seatTemplateId });
  expect(await desk1.call(classes.get, { id: classId })).toMatchObject({ seatTemplateId });
  expect(await takenIn(classId)).toEqual(['1-1']);
});

test("a choice is pushed to the campus's desks, and to no other's", async () => {
  const { classId, first, join } = await seatedClass();
  const here = await listen(url, userIds.get('jiaowu1')!, {
    [TOKEN_HEADER]: (await as('jiaowu1')).token!,
  });
  const there = await listen(url, userIds.get('desk2')!, { [TOKEN_HEADER]: desk2.token! });
  await join(first);
  expect([await here.heard(), await there.heard()]).toEqual([
    [{ cmd: 'seats', msgId: classId }],
    [],
  ]);
});
