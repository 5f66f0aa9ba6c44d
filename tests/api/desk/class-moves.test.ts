import { expect, test } from 'vitest';
import { TOKEN_HEADER } from '@shared/platform';
import { contract } from '@shared/boot';
import { paidInFull, startWorld } from '../../support/servers/world';

const { classMoves, waiting, enrolments, classes, charges } = contract;
const { url, admin, desk1, desk2, campus2, addClass, addStudent } = await startWorld();

async function classWithOne(fields = {}) {
  const [target, student] = [await addClass(fields), await addStudent()];
  const place = { classId: target.id, studentId: student.id };
  const { id } = await desk1.call(enrolments.signUp, { ...place, charge: paidInFull });
  return { id, ...place };
}

const headCount = async (id: string) => (await admin.call(classes.get, { id })).studentNumber;

test('quitting, as a form too, frees the place and keeps the money and the history', async () => {
  const { classId, studentId } = await classWithOne({ capacity: 1 });
  const body = new URLSearchParams({ clazzId: classId, studentId, reason: '搬家' });
  await fetch(url + classMoves.quit.path, {
    method: 'POST',
    body,
    headers: { [TOKEN_HEADER]: desk1.token! },
  });

  expect(await headCount(classId)).toBe(0);
  expect((await desk1.call(charges.list, { studentId })).total).toBe(1);
  expect((await desk1.call(classMoves.history, { classId })).records).toMatchObject([
    { studentId, isChange: 0, reason: '搬家', operatorName: '林晓桐' },
  ]);
  expect((await desk1.refusal(classMoves.quit, { classId, studentId })).message).toContain(
    '不在这个班级',
  );
  await desk1.call(enrolments.signUp, { classId, studentId });
});

test('changing class moves the place, by enrolment or by student and class', async () => {
  const { id, classId: first, studentId } = await classWithOne();
  const second = await addClass({ className: '转入班' });
  expect(await desk1.refusal(classMoves.change, { id })).toMatchObject({ message: '请选择班级!' });
  expect(await desk1.refusal(classMoves.change, { id, classId: first })).toMatchObject({
    field: 'classId',
  });
  expect(
    (
      await desk1.refusal(classMoves.change, {
        id,
        classId: (await addClass({ schoolId: campus2 })).id,
      })
    ).message,
  ).toContain('班级不存在');

  await desk1.call(classMoves.change, { id, classId: second.id });
  expect([await headCount(first), await headCount(second.id)]).toEqual([0, 1]);
  await desk1.call(classMoves.change, { studentId, oldClassId: second.id, classId: first });
  expect((await desk1.call(classMoves.history, { studentId })).records).toMatchObject([
    { className: '转入班', newClazzId: first },
    { newClassName: '转入班' },
  ]);
  expect((await desk2.call(classMoves.history, { studentId })).total).toBe(0);
});

test('of several students moving to the last place one gets it, and the rest stay where they were', async () => {
  const movers = [await classWithOne(), await classWithOne(), await classWithOne()];
  const { id: classId } = await addClass({ capacity: 1 });
  const replies = await Promise.all(
    movers.map(({ id }) => desk1.send(classMoves.change, { id, classId })),
  );
  expect(replies.filter(({ body }) => body?.success)).toHaveLength(1);
  expect(await Promise.all(movers.map((mover) => headCount(mover.classId)))).toEqual(
    replies.map(({ body }) => (body?.success ? 0 : 1)),
  );
});

test('at most ten classes are offered, none joined or finished', async () => {
  const { classId, studentId } = await classWithOne({ className: '原来的班' });
  await addClass({
    className: '结课的班',
    startClassTime: '2026-01-01',
    startClassEndTime: '2026-02-01',
  });
  for (let made = 0; made < 10; made++) await addClass();
  expect(
    await desk1.call(classMoves.otherClasses, { studentId, oldClassId: classId }),
  ).toHaveLength(10);
  expect(await desk1.call(classMoves.otherClasses, { studentId, className: '的班' })).toEqual([]);
});

test('only a full class has a queue, in order of arrival, which enrolling leaves', async () => {
  const { classId, studentId } = await classWithOne({ capacity: 1 });
  const [first, second] = [await addStudent(), await addStudent()];
  expect(
    (await desk1.refusal(waiting.add, { classId: (await addClass()).id, studentId: first.id }))
      .message,
  ).toContain('这个班还有名额');
  expect((await desk1.refusal(waiting.add, { classId, studentId })).message).toContain(
    '该学员已在这个班级',
  );
  for (const { id } of [first, second]) await desk1.call(waiting.add, { classId, studentId: id });
  expect((await desk1.refusal(waiting.add, { classId, studentId: first.id })).message).toContain(
    '该学员已在候补名单里',
  );
  expect(await desk1.call(waiting.list, { classId })).toMatchObject([
    { studentId: first.id },
    { studentId: second.id },
  ]);

  await desk1.call(classMoves.quit, { classId, studentId });
  await desk1.call(enrolments.signUp, { classId, studentId: first.id });
  const queue = await desk1.call(waiting.list, { classId });
  expect(queue).toMatchObject([{ studentId: second.id }]);
  expect((await desk2.refusal(waiting.remove, queue[0])).message).toContain('候补记录不存在');
  await desk1.call(waiting.remove, queue[0]!);
  expect(await desk1.call(waiting.list, { classId })).toEqual([]);
});
