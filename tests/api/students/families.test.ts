import { describe, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { csvFile } from '../../support/files/sheet-files';
import {
  idsOf,
  newPhone,
  ofMother,
  pair,
  said,
  startFamilies,
  type Child,
} from '../../support/scenes/families';

const school = await startFamilies();
const { admin, desk1, academic, addStudent } = school;
const {
  familyOf,
  childrenOf,
  suggestedFor,
  adultsOf,
  recordOf,
  found,
  addGrandmother,
  twoSisters,
} = school;
const { audit, checkout, families, guardians, leads, privacy, students, studentSheets } = contract;

describe('grouping', () => {
  test('the same named parent with the same phone makes one family, and changes no record', async () => {
    const [home, fatherPhone] = [ofMother(), newPhone()];
    const elder = await addStudent({ ...home, name: '顾清和', fatherName: '顾远', fatherPhone });
    const younger = await addStudent({ ...home, name: '顾知秋', fatherName: '顾远' });
    expect(await childrenOf(elder)).toEqual([elder.id, younger.id]);
    expect(await adultsOf(younger)).toEqual([
      ['mother', '苏晚晴', home.phone],
      ['father', '顾远', fatherPhone],
    ]);
    expect([await recordOf(elder), await recordOf(younger)]).toEqual([elder, younger]);
  });

  test.each([
    ['only a phone', { motherName: null }, { motherName: null }],
    ['another mother', {}, { motherName: '白露' }],
    ['a word that is no name', { motherName: '妈妈' }, { motherName: '妈妈' }],
    ['different fathers', { fatherName: '甲一' }, { fatherName: '乙二' }],
    ['one child twice', { name: '张子涵' }, { name: '张子涵' }],
    ['one child spelt two ways', { name: '张子涵' }, { name: '张梓涵' }],
  ])('%s makes a suggestion', async (_case, first, second) => {
    const home = ofMother();
    const one = await addStudent({ ...home, name: '江一帆', ...first });
    const other = await addStudent({ ...home, name: '江晚舟', ...second });
    expect(await familyOf(one)).toMatchObject({
      children: [{ id: one.id }],
      suggestions: [{ id: other.id, sharedPhone: home.phone }],
    });
  });

  test("a placeholder says nothing, and a member of staff's phone only suggests", async () => {
    const [filler] = await twoSisters(ofMother('苏晚晴', '13800000000'));
    expect(await familyOf(filler)).toMatchObject({
      children: [{ id: filler.id }],
      suggestions: [],
    });

    const phone = newPhone();
    await admin.call(contract.users.edit, { id: school.userIds.get('teacher2')!, phone });
    const [one, other] = await twoSisters(ofMother('苏晚晴', phone));
    expect(await suggestedFor(one)).toEqual([other.id]);
  });

  test('an order and a lead place their new students too', async () => {
    const home = ofMother();
    const first = await addStudent({ ...home, name: '温以宁' });
    await desk1.call(checkout.add, {
      student: { ...home, name: '温如许' },
      lines: [{ topUp: 'stored', unitPrice: 100 }],
      payments: [{ amount: 100, payMethod: 'cash' }],
    });
    await desk1.call(leads.convert, await desk1.call(leads.add, { ...home, name: '温小满' }));
    expect(await childrenOf(first)).toHaveLength(3);
  });

  test('an import groups within the file and with stored students, but not on a phone of many rows', async () => {
    const [home, own, agent] = [ofMother(), newPhone(), newPhone()];
    const stored = await addStudent({ ...home, name: '池早' });
    const row = (name: string, phone: string) => `${name},${phone},苏晚晴,${phone}`;
    const file = csvFile(
      '姓名,联系电话,母亲姓名,母亲电话',
      row('池晚', home.phone),
      row('岑春', own),
      row('岑秋', own),
      row('甲东', agent),
      row('乙南', agent),
      ...Array.from({ length: 1000 }, (_unused, at) => row(`路人${at}`, newPhone())),
      ...['丙西', '丁北', '戊中'].map((name) => row(name, agent)),
    );
    await desk1.call(studentSheets.import, { file });
    const sizeOf = async (name: string) =>
      (await childrenOf({ id: (await found(name))[0]! })).length;
    expect(await childrenOf(stored)).toHaveLength(2);
    expect([await sizeOf('岑秋'), await sizeOf('甲东'), await sizeOf('戊中')]).toEqual([2, 1, 1]);
  });

  test('a dismissal is remembered from both sides, and can be overruled', async () => {
    const [one, other] = await twoSisters({ motherName: null });
    await desk1.call(families.dismiss, pair(one, other));
    expect([await suggestedFor(one), await suggestedFor(other)]).toEqual([[], []]);
    await desk1.call(families.join, pair(other, one));
    expect(await childrenOf(one)).toEqual([one.id, other.id]);
    expect((await desk1.refusal(families.join, pair(one, other))).message).toBe('他们已经是一家了');
    expect((await desk1.refusal(families.join, pair(one, one))).message).toBe('请选择另一位学员');
  });

  test('a form names a sibling, and its masks stand for their numbers', async () => {
    const elder = await addStudent(ofMother());
    const { phone, motherName, motherPhone } = await academic.call(students.get, elder);
    const fields = { phone, motherName, motherPhone, siblingId: elder.id };
    const younger = await addStudent(fields, academic);
    expect(await recordOf(younger)).toMatchObject({ phone: elder.phone, motherPhone: elder.phone });
    const cousin = await addStudent();
    await desk1.call(students.edit, { id: cousin.id, siblingId: elder.id });
    expect(await childrenOf(elder)).toEqual([elder.id, younger.id, cousin.id]);
  });
});

describe('guardians', () => {
  test('a bare contact phone is a guardian, who keeps their id once they are named', async () => {
    const child = await addStudent();
    const [bare] = (await familyOf(child)).guardians;
    expect(bare).toMatchObject({ name: null, phone: child.phone, contactOf: [child.name] });
    await desk1.call(students.edit, { id: child.id, ...ofMother('苏晚晴', child.phone) });
    expect((await familyOf(child)).guardians).toMatchObject([{ id: bare!.id, relation: 'mother' }]);
  });

  test("a guardian's new phone reaches every child's record, and the user is told", async () => {
    const [elder, younger] = await twoSisters();
    const [{ id, version }] = (await familyOf(elder)).guardians as [Child & { version: number }];
    const phone = newPhone();
    expect(said(await desk1.consequences(guardians.edit, { id, phone }))).toEqual([
      [elder, younger].map(({ name }) => `${name}：母亲电话、联系电话改为尾号 ${phone.slice(-4)}`),
    ]);
    await desk1.call(guardians.edit, { id, version, phone });
    expect(await recordOf(younger)).toMatchObject({ phone, motherPhone: phone });
    expect(await found(elder.phone)).toEqual([]);
    const stale = await desk1.refusal(guardians.edit, { id, version, name: '别人' });
    expect(stale.message).toContain('您的改动尚未保存');
  });

  test("correcting a parent on one record corrects the sibling's; naming another person does not", async () => {
    const [elder, younger] = await twoSisters({ fatherName: '林海', fatherPhone: newPhone() });
    const before = idsOf((await familyOf(elder)).guardians);
    const phone = newPhone();
    await desk1.call(students.edit, { id: elder.id, phone, motherPhone: phone });
    expect(await recordOf(younger)).toMatchObject({ phone, motherPhone: phone });
    expect(idsOf((await familyOf(elder)).guardians)).toEqual(before);

    const stepfather = { fatherName: '周正', fatherPhone: newPhone() };
    await desk1.call(students.edit, { id: elder.id, ...stepfather });
    expect((await recordOf(younger)).fatherName).toBe('林海');
    await desk1.call(students.edit, { id: younger.id, fatherName: null, fatherPhone: null });
    expect(await adultsOf(younger)).toEqual([
      ['mother', '苏晚晴', phone],
      ['father', '周正', stepfather.fatherPhone],
    ]);
  });

  test('a father who is added goes onto the records, and comes off when he is removed', async () => {
    const [elder, younger] = await twoSisters();
    const fields = {
      studentId: elder.id,
      relation: 'father',
      name: '林海',
      phone: newPhone(),
    } as const;
    const father = await desk1.call(guardians.add, fields);
    expect(await recordOf(younger)).toMatchObject({
      fatherName: '林海',
      fatherPhone: father.phone,
    });
    expect((await desk1.refusal(guardians.add, fields)).message).toBe('家里已经有父亲林海了');
    await desk1.call(guardians.remove, father);
    expect(await recordOf(younger)).toMatchObject({ fatherName: null, fatherPhone: null });
  });

  test('a child always has a number to ring', async () => {
    const child = await addStudent(ofMother());
    const [mother] = (await familyOf(child)).guardians;
    expect((await desk1.refusal(guardians.remove, mother)).message).toContain('唯一的电话');
    const blank = { studentId: child.id, relation: 'other' };
    expect((await desk1.refusal(guardians.add, blank)).message).toBe('请填写家长的姓名或电话');
    const { phone } = await addGrandmother(child);
    expect(said(await desk1.consequences(guardians.remove, mother!))).toEqual([
      [`${child.name}：母亲姓名、母亲电话、联系电话改为尾号 ${phone!.slice(-4)}`],
    ]);
    await desk1.call(guardians.remove, mother);
    expect(await recordOf(child)).toMatchObject({ phone, motherName: null });
  });

  test("a grandparent's phone finds the children, and is masked, revealed and logged like any", async () => {
    const [elder, younger] = await twoSisters();
    const { id } = await addGrandmother(elder, '沈桂芳', '13977125908');
    for (const by of [desk1, academic])
      for (const keyword of ['13977125908', '5908'])
        expect(await found(keyword, by)).toEqual([elder.id, younger.id]);
    expect(await found('13900005908', academic)).toHaveLength(2);
    expect(await found('13900005908')).toEqual([]);
    const file = csvFile('姓名,联系电话', `${younger.name},13977125908`);
    expect((await desk1.call(studentSheets.preview, { file })).rows).toMatchObject([
      { verdict: 'duplicate' },
    ]);

    const { phone } = await academic.call(guardians.get, { id });
    expect(phone).toBe('139****5908');
    await academic.call(guardians.edit, { id, phone, name: '沈桂香' });
    const asked = { studentId: younger.id, guardianId: id };
    expect((await academic.call(privacy.reveal, asked)).phone).toBe('13977125908');
    const log = await (await school.as('manager1')).call(audit.list, {});
    const entry = log.records.find(({ summary }) => summary === '编辑家长');
    expect(await admin.call(audit.details, entry)).toMatchObject([
      { subject: `学员 ${elder.name}`, field: '家长姓名', before: '沈桂芳', after: '沈桂香' },
    ]);
  });
});
