import { describe, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import {
  idsOf,
  newPhone,
  ofMother,
  pair,
  said,
  startFamilies,
  type Child,
} from '../../support/scenes/families';
import { tablesHolding } from '../../support/servers/search-tables';

const school = await startFamilies();
const { db, admin, desk1, desk2, academic, addStudent, openClass, campus2 } = school;
const {
  familyOf,
  childrenOf,
  suggestedFor,
  adultsOf,
  recordOf,
  addGrandmother,
  topUp,
  twoSisters,
} = school;
const { checkout, credit, families, guardians, students, studentCare } = contract;

describe('joining and leaving', () => {
  test('say what is shared, and a join pays for unpaid lessons', async () => {
    const [owner, debtor] = [
      await addStudent({ name: '唐果' }),
      await addStudent({ name: '唐豆' }),
    ];
    const pack = await admin.call(contract.products.add, {
      name: '美术包',
      kind: 'pack',
      price: 1000,
      units: 10,
      courseIds: [school.course.id],
      isShared: true,
    });
    await desk1.call(checkout.add, {
      studentId: owner.id,
      lines: [{ productId: pack.id }],
      payments: [{ amount: 1000, payMethod: 'cash' }],
    });
    await topUp(owner, 500);
    const art = await openClass();
    await desk1.call(contract.enrolments.signUp, { studentId: debtor.id, classId: art.id });
    await art.call(1);
    expect(await desk1.call(credit.ofFamily, { studentId: debtor.id })).toMatchObject([
      { unpaidLessons: 1 },
    ]);

    const purse = expect.stringMatching(/^唐果在.+的余额 500.00 元$/);
    expect(said(await desk1.consequences(families.join, pair(debtor, owner)))).toEqual([
      ['唐果', '唐豆'],
      [purse, '唐果的美术包，剩 10 课时'],
      ['共 1 节'],
    ]);
    await desk1.call(families.join, pair(debtor, owner));
    expect(await desk1.call(credit.ofFamily, { studentId: debtor.id })).toMatchObject([
      { left: ['美术包 9 课时（家庭共用）'], residueAmount: 900, creditAmount: 500 },
      { left: [], unpaidLessons: 0 },
    ]);

    const leaving = { studentId: debtor.id };
    expect(said(await desk1.consequences(families.leave, leaving))).toContainEqual([
      purse,
      '唐果的美术包，剩 9 课时',
    ]);
    await desk1.call(families.leave, leaving);
    expect(await desk1.call(credit.balances, leaving)).toEqual([]);
  });

  test('a mistaken join is undone whole', async () => {
    const [one, other] = [await addStudent(ofMother()), await addStudent(ofMother('白露'))];
    await addGrandmother(other);
    const before = [await familyOf(one), await familyOf(other)];
    await desk1.call(families.join, pair(one, other));
    expect(await adultsOf(one)).toHaveLength(3);
    await desk1.call(families.leave, { studentId: other.id });
    expect([await familyOf(one), await familyOf(other)]).toEqual(before);
  });

  test('a grandmother stays when a cousin who has only her phone leaves', async () => {
    const phone = newPhone();
    const [cousin, child] = [await addStudent({ phone }), await addStudent(ofMother())];
    await addGrandmother(child, '沈桂芳', phone);
    const before = [await adultsOf(cousin), await adultsOf(child)];
    await desk1.call(families.join, pair(child, cousin));
    expect(await adultsOf(child)).toHaveLength(2);
    await desk1.call(families.leave, { studentId: cousin.id });
    expect(await adultsOf(cousin)).toEqual(before[0]);
    expect(new Set(await adultsOf(child))).toEqual(new Set(before[1]));
  });

  test('both sides keep a parent whom they share, and are not put together again', async () => {
    const [elder, younger] = await twoSisters();
    await desk1.call(families.leave, { studentId: elder.id });
    expect(await adultsOf(elder)).toEqual([['mother', '苏晚晴', elder.phone]]);
    expect(await adultsOf(younger)).toEqual(await adultsOf(elder));
    expect(await suggestedFor(younger)).toEqual([]);
    const third = await addStudent({ ...ofMother('苏晚晴', elder.phone), name: '林幺妹' });
    expect(await suggestedFor(third)).toEqual([elder.id, younger.id]);
  });
});

test("one statement lists every child's money, and can be exported", async () => {
  const [elder, younger] = await twoSisters();
  await topUp(elder, 300);
  await topUp(younger, 200);
  const input = {
    studentId: elder.id,
    withSiblings: true,
    column: 'createTime',
    order: 'asc',
  } as const;
  expect((await desk1.call(credit.statement, input)).records).toMatchObject([
    { studentName: elder.name, amount: 300 },
    { studentName: younger.name, amount: 200 },
  ]);
  expect((await desk1.call(credit.statement, { studentId: elder.id })).total).toBe(1);
  const rows = await new Response((await desk1.call(credit.exportRows, input)) as Blob).text();
  expect(rows.trim().split('\n')).toEqual([
    expect.stringContaining(elder.name),
    expect.stringContaining(younger.name),
  ]);
});

describe('a sibling whom the caller cannot see', () => {
  async function expectUnseen(own: Child, hidden: { id: string; name: string }) {
    const [mother] = (await familyOf(own)).guardians;
    const edit = { id: mother!.id, phone: newPhone() };
    const answers = JSON.stringify([
      await familyOf(own),
      await desk1.call(credit.ofFamily, { studentId: own.id }),
      await desk1.call(credit.statement, { studentId: own.id, withSiblings: true }),
      await desk1.consequences(guardians.edit, edit),
      await desk1.consequences(families.join, pair(own, await addStudent({ grade: '一年级' }))),
    ]);
    for (const secret of [hidden.id, hidden.name]) expect(answers).not.toContain(secret);
    expect((await desk1.refusal(families.leave, { studentId: own.id })).message).toContain(
      '没有关联的',
    );
    await desk1.call(guardians.edit, edit);
    expect((await recordOf(hidden)).motherPhone).toBe(edit.phone);
  }

  test('at another campus is neither grouped nor named, and still follows a guardian', async () => {
    const home = ofMother();
    const hidden = await addStudent({ ...home, name: '别处的哥哥', schoolId: campus2 }, desk2);
    await topUp(hidden, 700, desk2);
    const own = await addStudent({ ...home, name: '本校的妹妹' });
    expect([await suggestedFor(own), await suggestedFor(own, admin)]).toEqual([[], [hidden.id]]);
    await admin.call(families.join, pair(own, hidden));
    await expectUnseen(own, hidden);
  });

  test('under a data rule is not named either', async () => {
    const [hidden, own] = await twoSisters();
    await topUp(hidden, 700);
    await desk1.call(students.edit, { id: own.id, grade: '一年级' });
    const rule = await admin.call(contract.dataRules.add, {
      permissionId: 'menu:students',
      ruleName: '一年级',
      ruleColumn: 'grade',
      ruleConditions: '=',
      ruleValue: '一年级',
    });
    const role = (await admin.call(contract.roles.all)).find(
      ({ roleCode }) => roleCode === 'desk',
    )!;
    await admin.call(contract.roles.saveGrants, { roleId: role.id, ruleIds: rule.id });
    await expectUnseen(own, hidden).finally(() => db.deleteFrom('roleDataRule').execute());
  });

  test('nor can a guess at hidden digits be tested by adding a student', async () => {
    const home = ofMother();
    await addStudent({ ...home, name: '真的' });
    expect(await childrenOf(await addStudent({ ...home, name: '猜猜' }, academic))).toHaveLength(1);
  });
});

describe('when a record goes', () => {
  test('deleting a child leaves the guardians with the others', async () => {
    const [elder, younger] = await twoSisters();
    await addGrandmother(elder);
    const before = idsOf((await familyOf(elder)).guardians);
    await desk1.call(students.remove, elder);
    expect(idsOf((await familyOf(younger)).guardians)).toEqual(before);
  });

  test("merging joins the two records' families, and drops the parent who was passed over", async () => {
    const kept = await addStudent({ ...ofMother(), name: '陆离' });
    const [duplicate, sister] = await twoSisters();
    await desk1.call(students.edit, { id: kept.id, fatherName: '陆川' });
    await desk1.call(students.edit, { id: duplicate.id, fatherName: '陆穿' });
    await addGrandmother(duplicate);
    const ids = { keptId: kept.id, duplicateId: duplicate.id };
    expect((await admin.call(studentCare.previewMerge, ids)).conflicts).toEqual([
      expect.stringContaining(sister.name),
    ]);
    await admin.call(studentCare.merge, { ...ids, taken: ['phone', 'motherPhone'] });
    expect(await childrenOf(sister)).toEqual([kept.id, sister.id]);
    expect((await adultsOf(kept)).map(([, name]) => name)).toEqual(['苏晚晴', '陆川', '沈桂芳']);
  });

  test('guardians are erased with the last child, past names and phones too', async () => {
    const [elder, younger] = await twoSisters(ofMother('闻人静', '13655510001'));
    const grandmother = await addGrandmother(elder, '澹台芳', '13655510002');
    await desk1.call(guardians.edit, { id: grandmother.id, name: '澹台香', phone: '13655510003' });
    await desk1.call(guardians.remove, await addGrandmother(elder, '夏侯兰', '13655510004'));
    const neighbour = await addStudent({ remark: '由澹台香代接，13655510003' });

    await admin.call(studentCare.anonymise, elder);
    expect(await childrenOf(younger)).toEqual([younger.id]);
    expect(await adultsOf(younger)).toHaveLength(2);
    expect(await adultsOf(elder)).toEqual([]);
    expect((await desk1.refusal(families.join, pair(younger, elder))).message).toContain('已抹去');

    await admin.call(studentCare.anonymise, younger);
    expect(await tablesHolding(db, '闻人', '澹台', '夏侯', '136555100')).toEqual([]);
    expect((await recordOf(neighbour)).remark).toBe('由***代接，***');
  });
});
