import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { paidInFull, startWorld } from '../../../support/servers/world';

const { as, admin, desk1, desk2, userIds, addClass, addStudent } = await startWorld();
const { students, privacy, roles, audit, enrolments } = contract;
const [academic, teacher] = [await as('jiaowu1'), await as('teacher1')];

const family = {
  phone: '13856780123',
  fatherPhone: '13956780456',
  motherPhone: '057156780789',
  remark: '奶奶 137-5678-0999 接',
};
/** The digits that a mask hides in each of those, with those before them. */
const HIDDEN = /(138|139|0571|137-?)5678/;

const student = await addStudent({ name: '王小禾', ...family });
const [joined, notJoined] = [await addClass(), await addClass()];
await desk1.call(enrolments.signUp, {
  studentId: student.id,
  classId: joined.id,
  charge: { ...paidInFull, remark: `发票寄给 ${family.phone}` },
});

// Every right but the two to see phones, at head office.
const roleId = (await admin.call(roles.add, { roleName: '审计', roleCode: 'auditor' })).id;
const allButPhones = (await admin.call(roles.permissionTree)).ids
  .filter((id) => id !== 'student:phone' && id !== 'student:reveal')
  .join();
await admin.call(roles.saveGrants, { roleId, permissionIds: allButPhones });
await admin.call(contract.users.edit, {
  id: userIds.get('desk3')!,
  selectedroles: roleId,
  selecteddeparts: (await admin.call(contract.departments.tree))[0]!.id,
});
const auditor = await as('desk3');

test('a list masks phones', async () => {
  expect(await auditor.call(enrolments.candidates, { classId: notJoined.id })).toMatchObject({
    records: [{ phone: '138****0123' }],
  });
});

test.each([
  ['desk1', family.phone, true],
  ['manager1', family.phone, true],
  ['jiaowu1', '138****0123', true],
  ['finance1', '138****0123', true],
  ['teacher1', '138****0123', false],
])('%s sees %s', async (username, phone, mayReveal) => {
  const user = await as(username);
  expect(await user.call(enrolments.roster, { classId: joined.id })).toMatchObject([{ phone }]);
  const { body } = await user.send(privacy.reveal, { studentId: student.id });
  expect(body?.success).toBe(mayReveal);
});

test('each look is a row of the log, naming the student', async () => {
  const looks = () => admin.call(audit.list, { keyword: '查看完整电话' });
  const before = (await looks()).total;
  const input = { studentId: student.id, requestId: 'same' };
  for (let look = 0; look < 2; look++)
    expect(family).toMatchObject(await academic.call(privacy.reveal, input));
  expect((await looks()).total).toBe(before + 2);
  expect((await looks()).records[0]).toMatchObject({ realname: '苏念慈', subject: '学员 王小禾' });
  expect((await desk2.refusal(privacy.reveal, input)).message).toContain('不存在');
});

test('whoever sees only class lists is shown only the number that those have', async () => {
  const role = (await admin.call(roles.all)).find(({ roleCode }) => roleCode === 'teacher')!;
  const grant = { roleId: role.id, permissionIds: 'student:reveal', lastPermissionIds: '' };
  await admin.call(roles.saveGrants, grant);
  expect(await teacher.call(privacy.reveal, { studentId: student.id })).toEqual({
    phone: family.phone,
    fatherPhone: null,
    motherPhone: null,
  });
});

test('a masked record can be sent back whole, edited, and keeps its numbers', async () => {
  const shown = await academic.call(students.get, student);
  expect(shown).toMatchObject({ motherPhone: '0571****0789', remark: '奶奶 137****0999 接' });
  await academic.call(students.edit, { ...shown, remark: `周六${shown.remark}送` });
  expect(await desk1.call(students.get, student)).toMatchObject({
    ...family,
    remark: `周六${family.remark}送`,
  });

  const { id } = await addStudent({ ...family, phone: '13500000000' });
  await academic.call(students.edit, { id, fatherPhone: '13600000001', motherPhone: '' });
  const [edit] = (await admin.call(audit.list, {})).records;
  expect(await auditor.call(audit.details, edit!)).toMatchObject([
    { before: '139****0456', after: '136****0001' },
    { before: '0571****0789', after: null },
  ]);
});

test('a mask is never stored as a phone, nor coaxed into showing its digits', async () => {
  for (const phone of ['139****0456', '1138****0123'])
    expect((await academic.refusal(students.edit, { id: student.id, phone })).field).toBe('phone');
  const masked = { name: '新生', phone: '138****0123' };
  expect((await academic.refusal(students.add, masked)).field).toBe('phone');

  const { id } = await addStudent({ remark: '13756780999' });
  const { remark } = await academic.call(students.edit, { id, remark: '9137****0999' });
  expect(remark).not.toMatch(HIDDEN);
});

test('a right guess at the hidden digits finds just what a wrong one does', async () => {
  const found = async (phone: string) => [
    (await auditor.call(students.list, { keyword: phone })).total,
    (await auditor.call(contract.charges.list, { keyword: phone })).total,
    (await auditor.call(audit.list, { keyword: phone })).total,
    (await auditor.send(students.similar, { phone })).body?.result,
  ];
  for (const [right, wrong] of [
    ['13856780123', '13800000123'],
    ['80123', '90123'],
    ['13856', '13800'],
  ] as const) {
    expect(await found(right)).toEqual(await found(wrong));
  }
  for (const keyword of ['0123', '138****0123', family.phone])
    expect((await auditor.call(students.list, { keyword })).records).toMatchObject([
      { id: student.id },
    ]);
  expect((await desk1.call(students.list, { keyword: '13800000123' })).total).toBe(0);

  for (const endpoint of [students.list, enrolments.candidates, enrolments.candidateIds]) {
    for (const phone of ['1385*', '*80123', '*56*', `${family.phone},13800000123`])
      expect((await auditor.refusal(endpoint, { classId: joined.id, phone })).field).toBe('phone');
  }
  expect((await auditor.call(students.list, { phone: '*0123' })).total).toBe(1);
});

test('a repeat is masked by the rights that the caller has now', async () => {
  const grant = (permissionIds: string) => admin.call(roles.saveGrants, { roleId, permissionIds });
  const edit = { id: student.id, sex: 1, requestId: 'once' };
  await grant(`${allButPhones},student:phone`);
  expect(await auditor.call(students.edit, edit)).toMatchObject({ phone: family.phone });
  await grant(allButPhones);
  expect(await auditor.call(students.edit, edit)).toMatchObject({ phone: '138****0123' });
});
