import { describe, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { limitToCampuses } from '@server/platform';
import { paidInFull, startWorld } from '../../../support/servers/world';

const { db, as, admin, desk1, desk2, campus1, campus2, campus3, addClass, addStudent } =
  await startWorld();
const { students, classes, classrooms, enrolments, charges, receipts } = contract;

const student = await addStudent({ name: '王小禾', phone: '13800000123' });
const room = await admin.call(classrooms.add, { name: '画室', capacity: 30, schoolId: campus1 });
const ownClass = await addClass({ classroomId: room.id });
const otherClass = await addClass({ schoolId: campus2 });
const paid = await desk1.call(enrolments.signUp, {
  studentId: student.id,
  classId: ownClass.id,
  charge: paidInFull,
});
const academic2 = await as('jiaowu2');

describe('another campus', () => {
  test('finds nothing in lists and look-ups', async () => {
    expect((await desk2.call(students.list, { keyword: '王' })).total).toBe(0);
    expect((await desk2.call(students.list, { schoolId: campus1 })).total).toBe(0);
    expect((await desk2.call(classes.list, { schoolId: campus1 })).total).toBe(0);
    expect((await desk2.call(classrooms.list, {})).total).toBe(0);
    expect((await desk2.call(charges.list, { studentId: student.id })).total).toBe(0);
    expect(await desk2.call(classrooms.options, { schoolId: campus1 })).toEqual([]);
    expect(await desk2.call(students.similar, { phone: student.phone })).toEqual([]);
    expect(await desk2.call(enrolments.candidateIds, { classId: otherClass.id })).toEqual([]);
    expect(await desk2.call(contract.home.summary, { schoolId: campus1 })).toMatchObject({
      studentCount: 0,
      openClassCount: 0,
      takenToday: [],
    });
  });

  test.each([
    [students.get, student],
    [students.edit, { id: student.id, name: '改名' }],
    [students.remove, student],
    [students.add, { name: '越界', phone: '13800000999', schoolId: campus1 }],
    [classes.get, ownClass],
    [classes.edit, { id: ownClass.id, capacity: 5 }],
    [classes.edit, { id: otherClass.id, schoolId: campus1 }],
    [classes.removeMany, { ids: `${otherClass.id},${ownClass.id}` }],
    [classrooms.edit, { id: room.id, name: '改名' }],
    [enrolments.roster, { classId: ownClass.id }],
    [enrolments.candidates, { classId: ownClass.id }],
    [enrolments.classesOfStudent, { studentId: student.id }],
    [enrolments.signUp, { studentId: student.id, classId: otherClass.id }],
    [enrolments.signUpWithoutSeat, { studentIds: student.id, classId: otherClass.id }],
    [contract.organisation.staff, { schoolId: campus1, duty: 'teacher' }],
  ])('is refused $0.path as if the record did not exist', async (endpoint, input) => {
    expect((await academic2.refusal(endpoint, input)).message).toMatch(/不存在，或不属于您的校区$/);
  });

  test.each([receipts.get, receipts.markPrinted])('is refused $path', async (endpoint) => {
    expect((await desk2.refusal(endpoint, { id: paid.receiptId })).message).toMatch(/^收据不存在/);
  });

  test('cannot use its classroom or its teachers', async () => {
    const [teacher] = await admin.call(contract.organisation.staff, {
      schoolId: campus1,
      duty: 'teacher',
      keyword: 'lqh',
    });
    expect(
      (await admin.refusal(classes.edit, { id: otherClass.id, classroomId: room.id })).field,
    ).toBe('classroomId');
    expect(
      (await admin.refusal(classes.edit, { id: otherClass.id, teacherId: teacher!.value })).field,
    ).toBe('teacherId');
  });
});

test('a student is visible wherever enrolled, and money stays with the campus that took it', async () => {
  const visitor = await addStudent();
  for (const { id } of [ownClass, otherClass]) {
    await admin.call(enrolments.signUp, { studentId: visitor.id, classId: id, charge: paidInFull });
  }
  const campusesOf = async (user: typeof admin) =>
    (await user.call(charges.list, { studentId: visitor.id })).records.map(
      ({ schoolId }) => schoolId,
    );

  expect(await desk2.call(students.edit, { id: visitor.id, remark: '周日来' })).toMatchObject({
    schoolId: campus1,
  });
  expect((await desk2.refusal(students.edit, { id: visitor.id, schoolId: campus2 })).field).toBe(
    'schoolId',
  );
  expect((await desk2.call(enrolments.classesOfStudent, { studentId: visitor.id })).total).toBe(1);
  expect(await campusesOf(desk1)).toEqual([campus1]);
  expect(await campusesOf(desk2)).toEqual([campus2]);
  expect(await campusesOf(admin)).toEqual([campus2, campus1]);
});

test('the current campus belongs to the login, and new records go there', async () => {
  const [here, elsewhere] = [await as('manager1'), await as('manager1')];
  const { list } = await here.call(contract.session.myCampuses);
  expect(list.map(({ id }) => id)).toEqual([campus1, campus3]);

  await here.call(contract.session.selectCampus, { orgCode: list[1]!.orgCode });
  expect((await addStudent({}, here)).schoolId).toBe(campus3);
  expect((await addStudent({}, elsewhere)).schoolId).toBe(campus1);
  expect((await desk1.refusal(contract.session.selectCampus, list[1])).message).toBe(
    '您不属于该校区',
  );
});

test('head office must name the campus of a class or room, but can take down a student', async () => {
  expect((await admin.refusal(classrooms.add, { name: '总部教室', capacity: 9 })).message).toBe(
    '请选择校区',
  );
  const unplaced = await addStudent({}, admin);
  expect((await desk1.refusal(students.get, unplaced)).message).toContain('学员不存在');
});

describe('the handle that a handler gets', () => {
  const limited = limitToCampuses(db, [campus3]);

  test('hides rows from joins, subqueries and `or` conditions', async () => {
    const joined = limited
      .selectFrom('department')
      .innerJoin('charge as c', 'c.campusId', 'department.id');
    const nested = limited
      .selectFrom('course')
      .where('id', 'in', (eb) => eb.selectFrom('class').select('courseId'));
    const either = limited
      .selectFrom('class')
      .where((eb) => eb('capacity', '>', 0).or('capacity', '<', 0));
    for (const rows of [joined.selectAll(), nested.selectAll(), either.selectAll()]) {
      expect(await rows.execute()).toEqual([]);
    }
  });

  test('changes nothing elsewhere, and writes nothing into another campus', async () => {
    expect(
      (await limited.updateTable('class').set({ capacity: 1 }).executeTakeFirst()).numUpdatedRows,
    ).toBe(0n);
    expect((await limited.deleteFrom('enrolment').executeTakeFirst()).numDeletedRows).toBe(0n);
    const stored = await db.selectFrom('classroom').selectAll().executeTakeFirstOrThrow();
    await expect(
      limited
        .insertInto('classroom')
        .values({ ...stored, id: 'copy', name: '另一间' })
        .execute(),
    ).rejects.toThrow('校区不存在');
    await expect(
      limited.updateTable('student').set({ campusId: campus1 }).execute(),
    ).rejects.toThrow('校区不存在');
  });

  test('shows nothing to a user with no campus', async () => {
    expect(await limitToCampuses(db, []).selectFrom('student').selectAll().execute()).toEqual([]);
  });
});
