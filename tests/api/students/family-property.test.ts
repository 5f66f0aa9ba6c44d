import { expect, test } from 'vitest';
import type { Endpoint } from '@shared/platform';
import { contract } from '@shared/boot';
import { Chance } from '@server/platform';
import { startWorld } from '../../support/servers/world';

const { db, admin, campus1 } = await startWorld();
const { families, guardians, studentCare, students } = contract;

// Few enough that they keep meeting.
const PHONES = ['13520470011', '13520470022', '13520470033', '13520470044', '13520470055'];
const NAMES = ['苏晚晴', '白露', '林海'];

test("whatever is done, a child's record agrees with the family's guardians", async () => {
  const chance = new Chance(37);
  const maybe = (values: string[]) => (chance.percent(35) ? null : chance.pick(values));
  const sometimes = (fields: object) =>
    Object.fromEntries(Object.entries(fields).filter(() => chance.percent(40)));
  const contacts = () => ({
    phone: chance.pick(PHONES),
    motherName: maybe(NAMES),
    motherPhone: maybe(PHONES),
    fatherName: maybe(NAMES),
    fatherPhone: maybe(PHONES),
  });
  const person = () => ({
    relation: chance.pick(['mother', 'father', 'fathersMother', 'other']),
    name: maybe(NAMES),
    phone: maybe(PHONES),
  });
  const everyone = async () => ({
    children: await db.selectFrom('student').selectAll().orderBy('id').execute(),
    adults: await db.selectFrom('guardian').selectAll().orderBy('id').execute(),
  });

  const done = new Set<Endpoint>();
  let { children, adults } = await everyone();
  for (let step = 0; step < 400; step++) {
    const [id, otherId, adultId] = [children, children, adults].map((rows) =>
      rows.length > 0 ? chance.pick(rows.map((row) => row.id)) : '',
    );
    const moves: [Endpoint, object][] = [
      [students.edit, { id, ...sometimes(contacts()) }],
      [students.edit, { id, ...sometimes(contacts()) }],
      [guardians.add, { studentId: id, ...person() }],
      [guardians.edit, { id: adultId, ...sometimes(person()) }],
      [guardians.edit, { id: adultId, ...sometimes(person()) }],
      [guardians.remove, { id: adultId }],
      [families.join, { studentId: id, siblingId: otherId }],
      [families.leave, { studentId: id }],
      [students.remove, { id }],
      [studentCare.merge, { keptId: id, duplicateId: otherId }],
    ];
    const [endpoint, input] =
      children.length < 5
        ? [students.add, { name: `第${step}号`, schoolId: campus1, ...contacts() }]
        : chance.pick(moves);
    const { success, message } = (await admin.send(endpoint, input)).body!;
    const told = `${step} ${endpoint.path} ${JSON.stringify(input)}`;
    if (success) done.add(endpoint);
    else expect(message, told).toMatch(/已经|唯一的电话|姓名或电话|另一|没有关联/);

    ({ children, adults } = await everyone());
    for (const child of children) {
      const kin = children.filter(({ familyId }) => familyId === child.familyId);
      const theirs = adults.filter(({ studentId }) => kin.some((one) => one.id === studentId));
      expect(
        theirs.map(({ phone }) => phone),
        told,
      ).toContain(child.phone);
      for (const relation of ['mother', 'father'] as const) {
        const [name, phone] = [child[`${relation}Name`], child[`${relation}Phone`]];
        const parent = { relation, ...(name && { name }), ...(phone && { phone }) };
        if (name ?? phone) expect(theirs, told).toContainEqual(expect.objectContaining(parent));
      }
      const texts = theirs.map((one) => JSON.stringify(one, ['relation', 'name', 'phone']));
      expect(texts, told).toEqual([...new Set(texts)]);
    }
  }
  expect(done.size).toBe(9);
});
