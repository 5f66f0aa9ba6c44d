import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { paidInFull, startWorld } from '../../support/servers/world';

const { as, admin, desk1, desk2, userIds, addClass, addStudent } = await startWorld();
const { audit, students, classes } = contract;
const manager = await as('manager1');

async function latest(by = admin) {
  const [entry] = (await by.call(audit.list, {})).records;
  const details = await by.call(audit.details, entry!);
  return { ...entry!, lines: details.map(({ field, before, after }) => [field, before, after]) };
}

test('an edit is shown in the words of the screens, before and after', async () => {
  const { id } = await addClass({ className: '周六班' });
  await admin.call(classes.edit, {
    id,
    lessonPrice: 1200.5,
    teacherId: userIds.get('teacher1'),
    goCourseWeekTime: '6,7',
  });
  expect(await latest(manager)).toMatchObject({
    realname: '沈望舒',
    summary: '编辑班级',
    subject: '班级 周六班',
    schoolName: '梧桐路校区',
    lines: [
      ['任课教师', null, '陆青禾'],
      ['课节单价', '150.00', '1,200.50'],
      ['上课日', null, '周六、周日'],
    ],
  });
});

test('a change of rights is shown, and a password never is', async () => {
  await admin.call(contract.users.edit, { id: userIds.get('desk3')!, selectedroles: '' });
  expect(await latest(manager)).toMatchObject({
    subject: '员工 叶听澜',
    lines: [['角色', '前台', null]],
  });
  await admin.call(contract.users.resetPassword, { username: 'desk3', password: 'brand-new' });
  expect((await latest()).lines).toEqual([['密码', '***', '***']]);
});

test("a student's history is found by name, with the money taken; a deleted one keeps a name", async () => {
  const { id: studentId } = await addStudent({ name: '欧阳禾' });
  await desk1.call(contract.enrolments.signUp, {
    studentId,
    classId: (await addClass()).id,
    charge: { ...paidInFull, practicalAmount: 500 },
  });
  expect((await latest()).lines).toContainEqual(['实收', null, '500.00']);
  expect((await manager.call(audit.list, { keyword: 'oyh' })).records).toMatchObject([
    { summary: '报名缴费', subject: '学员 欧阳禾' },
    { summary: '新增学员', realname: '林晓桐' },
  ]);

  await desk1.call(students.remove, await addStudent({ name: '录错了' }));
  expect((await latest()).subject).toBe('学员 录错了');
});

test("a manager sees nothing of another campus's log", async () => {
  await addStudent({ name: '司马川' }, desk2);
  const { id } = await latest();
  expect((await manager.call(audit.list, { keyword: '许知夏' })).total).toBe(0);
  expect(await manager.call(audit.details, { id })).toEqual([]);
});

test("an open screen can ask who changed its record, and learns no value and nothing of another campus's", async () => {
  const [kept, { id }] = [await addStudent(), await addStudent()];
  await manager.call(students.edit, { id, remark: '花生过敏' });
  const edited = await desk1.call(audit.latest, { id });
  expect(edited.changes).toMatchObject([{ summary: '编辑学员', fields: ['备注'] }]);
  expect(JSON.stringify(edited)).not.toContain('花生');

  await manager.call(contract.studentCare.merge, { keptId: kept.id, duplicateId: id });
  expect(await desk1.call(audit.latest, { id })).toMatchObject({
    changes: [{ summary: '合并重复档案', fields: [] }],
    mergedIntoId: kept.id,
  });
  expect(await desk2.call(audit.latest, { id })).toEqual({ changes: [], mergedIntoId: null });
});
