import { afterEach, expect, test } from 'vitest';
import { conditionsByKind, ruleColumns, RuleVariable } from '@shared/platform';
import { contract } from '@shared/boot';
import type { ApiUser } from '../../../support/servers/api-user';
import { paidInFull, startWorld } from '../../../support/servers/world';

const { db, as, admin, desk1, campus1, campus2, course, userIds, addClass, addStudent } =
  await startWorld();
const { dataRules, roles, students, classes, charges, enrolments, users } = contract;
const [teacher, manager] = [await as('teacher1'), await as('manager1')];
const roleIds = Object.fromEntries(
  (await admin.call(roles.all)).map(({ roleCode, id }) => [roleCode, id]),
);
const teacherId = userIds.get('teacher1')!;

const HIDDEN = '范围外';
const own = await addClass({ className: '我的班', teacherId, capacity: 2 });
const other = await addClass({ className: `${HIDDEN}班` });
await addClass({ className: '别校班', schoolId: campus2, teacherId: userIds.get('teacher2') });
const first = await addStudent({ name: '一年级生', grade: '一年级', department: "50%'小学" });
const second = await addStudent({ name: `${HIDDEN}生`, grade: '二年级' });
const signUp = (by: ApiUser, studentId: string, classId: string) =>
  by.call(enrolments.signUp, { studentId, classId, charge: paidInFull });
await signUp(manager, first.id, own.id);
const secondPaid = await signUp(desk1, second.id, own.id);
await signUp(desk1, second.id, other.id);

type Rule = [page: string, column: string, condition: string, value: string];
const fieldsOf = ([page, ruleColumn, ruleConditions, ruleValue]: Rule) => ({
  permissionId: `menu:${page}`,
  ruleName: '规则',
  ruleColumn,
  ruleConditions: ruleConditions as '=',
  ruleValue,
});
const addRule = async (...rule: Rule) => (await admin.call(dataRules.add, fieldsOf(rule))).id;
const switchOn = (role: string, ...ids: string[]) =>
  admin.call(roles.saveGrants, {
    roleId: roleIds[role]!,
    ruleIds: ids.join(),
  });
const giveRoles = (username: string, ...codes: string[]) =>
  admin.call(users.edit, {
    id: userIds.get(username)!,
    selectedroles: codes.map((code) => roleIds[code]).join(),
  });
const classNames = async (user: ApiUser) =>
  (await user.call(classes.list, {})).records.map(({ className }) => className).toSorted();
const studentNames = async (user: ApiUser) =>
  (await user.call(students.list, {})).records.map(({ name }) => name);

afterEach(() => db.deleteFrom('roleDataRule').execute());

test('the ready-made rule is off until it is switched on, and can be disabled but not deleted', async () => {
  const [rule] = await admin.call(dataRules.ofPage, { permissionId: 'menu:classes' });
  expect(rule).toMatchObject({ ruleText: '任课教师 是 当前用户', roleIds: [] });
  expect(await classNames(teacher)).toHaveLength(2);

  await switchOn('teacher', rule!.id);
  expect(await classNames(teacher)).toEqual(['我的班']);
  expect(await classNames(await as('teacher2'))).toEqual(['别校班']);
  expect((await teacher.refusal(classes.get, other)).message).toContain('不存在');
  expect((await teacher.refusal(enrolments.roster, { classId: other.id })).field).toBe('classId');
  expect(await teacher.call(contract.home.summary, {})).toMatchObject({ openClassCount: 1 });
  const [logged] = (await admin.call(contract.audit.list, { keyword: '授权' })).records;
  expect(await admin.call(contract.audit.details, logged!)).toMatchObject([
    { field: '数据规则', before: null, after: rule!.ruleName },
  ]);

  await admin.call(dataRules.edit, { id: rule!.id, status: '0' });
  expect(await classNames(teacher)).toHaveLength(2);
  await admin.call(dataRules.edit, { id: rule!.id, status: '1' });
  expect((await admin.refusal(dataRules.remove, rule)).message).toContain('内置规则');
});

test('the takings on the home page leave out hidden charges', async () => {
  await switchOn(
    'manager',
    await addRule('students', 'grade', '=', '一年级'),
    await addRule('classes', 'teacherId', '=', teacherId),
  );
  expect(await manager.call(contract.home.summary, {})).toMatchObject({
    takenToday: [{ amount: 1800 }],
  });
});

test('a hidden row cannot be changed, and no row can be saved out of sight', async () => {
  await switchOn('desk', await addRule('students', 'grade', '=', '一年级'));
  const place = { studentId: second.id, classId: own.id, charge: paidInFull, renew: true };
  for (const [endpoint, input, message] of [
    [students.edit, { id: second.id, grade: '一年级' }, '不存在'],
    [students.remove, { id: second.id }, '不存在'],
    [enrolments.signUp, place, '不存在'],
    [contract.privacy.reveal, place, '不存在'],
    [contract.receipts.markPrinted, { id: secondPaid.receiptId }, '不存在'],
    [students.edit, { id: first.id, grade: '三年级' }, '超出您的数据范围'],
    [students.add, { name: '新生', phone: '13800000001' }, '超出您的数据范围'],
    [
      enrolments.signUp,
      { student: { name: '新生', phone: '13800000001' }, classId: other.id },
      '超出您的数据范围',
    ],
  ] as const) {
    expect((await desk1.refusal(endpoint, input)).message).toContain(message);
  }
  await desk1.call(students.edit, { id: first.id, remark: '可以改' });
  expect(await studentNames(admin)).toHaveLength(2);
});

test('hidden students still fill a class, and hidden charges still count', async () => {
  await switchOn(
    'desk',
    await addRule('students', 'grade', '!=', '二年级'),
    await addRule('charges', 'cashierId', '=', RuleVariable.user),
  );
  const third = await addStudent({ name: '没填年级' });
  const place = { studentId: third.id, classId: own.id };
  expect(await desk1.call(classes.get, own)).toMatchObject({ studentNumber: 2 });
  expect((await desk1.refusal(enrolments.signUp, place)).message).toContain('已满');

  expect((await desk1.call(charges.list, {})).total).toBe(0);
  expect(await desk1.call(enrolments.roster, place)).toMatchObject([
    { id: first.id, fees: { lessonNumber: 12, arrearsAmount: 0 } },
  ]);
  const again = { ...place, studentId: first.id, charge: paidInFull };
  expect((await desk1.refusal(enrolments.signUp, again)).message).toContain('已有收费记录');
  await desk1.call(students.remove, third);
});

test("a role's rules must all hold; any one role is enough; the campus limit stays", async () => {
  const [mine, named] = [
    await addRule('classes', 'teacherId', '=', RuleVariable.user),
    await addRule('classes', 'className', 'LIKE', '外班'),
  ];
  await switchOn('teacher', mine, named);
  expect(await classNames(teacher)).toEqual([]);

  await switchOn('teacher', mine);
  roleIds['plain'] = (await admin.call(roles.add, { roleName: '空', roleCode: 'plain' })).id;
  await giveRoles('teacher1', 'teacher', 'plain');
  expect(await classNames(teacher)).toEqual(['我的班']);
  await giveRoles('teacher1', 'teacher', 'finance');
  expect(await classNames(teacher)).toHaveLength(2);
  await switchOn('finance', await addRule('classes', 'schoolId', '=', campus2));
  expect(await classNames(teacher)).toEqual(['我的班']);
  await switchOn('finance', named);
  expect(await classNames(teacher)).toHaveLength(2);
  await giveRoles('teacher1', 'teacher');
});

test.each<[Rule, number]>([
  [['students', 'teacherId', '=', teacherId], 2],
  [['students', 'createBy', '=', RuleVariable.user], 0],
  [['students', 'createBy', '!=', RuleVariable.user], 2],
  [['students', 'department', 'LIKE', "%'"], 1],
  [['students', 'department', '=', "' or 1=1 --"], 0],
  [['students', 'createTime', '=', RuleVariable.today], 2],
  [['classes', 'startClassTime', '<', '2026年9月12日'], 0],
  [['classes', 'courseId', '=', course.id], 2],
  [['charges', 'cashierId', '=', RuleVariable.user], 1],
  [['charges', 'receivableAmount', '<=', '1,800.00'], 3],
  [['charges', 'receivableAmount', '<', '1800'], 0],
])('%j leaves %i', async (rule, total) => {
  await switchOn('manager', await addRule(...rule));
  const { list } = contract[rule[0] as 'students'];
  expect((await manager.call(list, {})).total).toBe(total);
});

test('every column runs with every condition that it offers', async () => {
  const values = { schoolId: campus1, courseId: course.id, grade: '一年级' };
  const ids = [];
  for (const [page, columns] of Object.entries(ruleColumns)) {
    for (const [name, { kind, variable }] of Object.entries(columns)) {
      const value = variable ?? values[name as 'grade'] ?? '1';
      for (const condition of conditionsByKind[kind])
        ids.push(await addRule(page.slice('menu:'.length), name, condition, value));
    }
  }
  await switchOn('manager', ...ids);
  expect((await manager.call(charges.list, {})).total).toBe(0);
});

test.each<[Rule, string]>([
  [['users', 'createBy', '=', teacherId], 'permissionId'],
  [['students', 'phone', 'LIKE', '138'], 'ruleColumn'],
  [['students', 'constructor', '=', '1'], 'ruleColumn'],
  [['students', 'grade', '>', '一年级'], 'ruleConditions'],
  [['students', 'grade', 'USE_SQL_RULES', '1=1'], 'ruleConditions'],
  [['students', 'grade', '=', '十年级'], 'ruleValue'],
  [['students', 'grade', '=', ','], 'ruleValue'],
  [['students', 'department', '=', RuleVariable.user], 'ruleValue'],
  [['classes', 'startClassTime', '>', '明天'], 'ruleValue'],
  [['charges', 'receivableAmount', '>', '很多'], 'ruleValue'],
])('%j is refused at %s', async (rule, field) => {
  expect((await admin.refusal(dataRules.add, fieldsOf(rule))).field).toBe(field);
});

test('a rule in use cannot be deleted, and the administrator takes none', async () => {
  const id = await addRule('students', 'department', '=', '独一无二');
  await switchOn('desk', id);
  expect(await admin.call(dataRules.search, { ruleValue: '独一' })).toMatchObject([
    { id, roleNames: '前台' },
  ]);
  expect((await admin.refusal(dataRules.remove, { id })).message).toContain('还有角色在用');
  await expect(switchOn('admin', id)).rejects.toThrow('始终拥有全部权限');
  await switchOn('desk');
  await admin.call(dataRules.remove, { id });
});

test('a narrowed manager can neither make nor become anyone who sees more', async () => {
  const desk = { id: userIds.get('desk1')!, sex: 2 };
  const rule = await addRule('students', 'grade', '=', '一年级');
  await switchOn('manager', rule);
  const reset = { username: 'desk1', password: 'taken-over' };
  expect((await manager.refusal(users.resetPassword, reset)).message).toContain('您没有的权限');
  const self = {
    id: userIds.get('manager1'),
    selectedroles: `${roleIds['manager']},${roleIds['desk']}`,
  };
  expect((await manager.refusal(users.edit, self)).field).toBe('selectedroles');

  await switchOn('desk', rule);
  await manager.call(users.edit, desk);

  const personal = await addRule('students', 'createBy', '=', RuleVariable.user);
  for (const role of ['manager', 'desk']) await switchOn(role, personal);
  expect((await manager.refusal(users.edit, desk)).message).toContain('您没有的权限');
});

test('rules and grants are closed to the narrowed, and a rule to whoever lacks its page', async () => {
  const roleId = (await admin.call(roles.add, { roleName: '总部助理', roleCode: 'aide' })).id;
  roleIds['aide'] = roleId;
  const permissionIds =
    'menu:classes,menu:menus,menu:add,menu:edit,menu:delete,role:grant,dict:delete';
  await admin.call(roles.saveGrants, { roleId, permissionIds });
  const [headOffice] = await admin.call(contract.departments.tree);
  const id = userIds.get('desk3')!;
  await admin.call(users.edit, { id, selectedroles: roleId, selecteddeparts: headOffice!.id });
  const aide = await as('desk3');

  const onStudents = await addRule('students', 'grade', '=', '一年级');
  await switchOn('desk', onStudents);
  for (const [endpoint, input] of [
    [dataRules.edit, { id: onStudents, status: '0' }],
    [roles.saveGrants, { roleId: roleIds['desk'], ruleIds: '' }],
  ] as const) {
    expect((await aide.refusal(endpoint, input)).message).toContain('您自己没有的页面');
  }

  const rule = await aide.call(dataRules.add, fieldsOf(['classes', 'schoolId', '=', campus2]));
  await switchOn('aide', rule.id);
  expect(await classNames(aide)).toEqual(['别校班']);
  for (const [endpoint, input] of [
    [dataRules.edit, { id: rule.id, ruleValue: campus1 }],
    [roles.saveGrants, { roleId, permissionIds, ruleIds: '' }],
    [roles.saveGrants, { roleId: roleIds['plain'], permissionIds: 'menu:classes' }],
  ] as const) {
    expect((await aide.refusal(endpoint, input)).message).toContain('受数据规则限制');
  }

  await switchOn('aide', onStudents);
  const [grade] = (await admin.call(contract.dictionaryItems.list, { itemText: '二年级' })).records;
  expect((await aide.refusal(contract.dictionaryItems.remove, grade)).message).toContain(
    '还有学员',
  );
});
