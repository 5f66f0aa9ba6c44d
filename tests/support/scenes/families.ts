import { contract } from '@shared/boot';
import { startSchool } from './attendance';

const { checkout, families, guardians, students } = contract;

export type Child = { id: string };

let phones = 0;
export const newPhone = () => `${13_520_460_000 + ++phones}`;
/** The fields of a child whose mother is the one to ring. */
export const ofMother = (motherName = '苏晚晴', phone = newPhone()) => ({
  phone,
  motherName,
  motherPhone: phone,
});

export const idsOf = (rows: Child[]) => rows.map(({ id }) => id);
export const pair = (one: Child, other: Child) => ({ studentId: one.id, siblingId: other.id });
export const said = (consequences: { affected: { text: string }[] }[]) =>
  consequences.map(({ affected }) => affected.map(({ text }) => text));

export async function startFamilies() {
  const school = await startSchool();
  const { admin, desk1, addStudent } = school;

  const familyOf = ({ id }: Child, by = desk1) => by.call(families.ofStudent, { studentId: id });
  const childrenOf = async (child: Child, by = desk1) =>
    idsOf((await familyOf(child, by)).children);
  const suggestedFor = async (child: Child, by = desk1) =>
    idsOf((await familyOf(child, by)).suggestions);
  const adultsOf = async (child: Child) =>
    (await familyOf(child, admin)).guardians.map(({ relation, name, phone }) => [
      relation,
      name,
      phone,
    ]);
  const recordOf = ({ id }: Child) => admin.call(students.get, { id });
  const found = async (keyword: string, by = desk1) =>
    idsOf((await by.call(students.list, { keyword, column: 'no', order: 'asc' })).records);
  const addGrandmother = ({ id }: Child, name = '沈桂芳', phone = newPhone()) =>
    desk1.call(guardians.add, { studentId: id, relation: 'fathersMother', name, phone });
  const topUp = ({ id }: Child, amount: number, by = desk1) =>
    by.call(checkout.add, {
      studentId: id,
      lines: [{ topUp: 'stored', unitPrice: amount }],
      payments: [{ amount, payMethod: 'cash' }],
    });

  async function twoSisters(fields: object = {}) {
    const home = { ...ofMother(), ...fields };
    const elder = await addStudent({ ...home, name: `林大${phones}号` });
    return [elder, await addStudent({ ...home, name: `林小${phones}号` })] as const;
  }

  return {
    ...school,
    familyOf,
    childrenOf,
    suggestedFor,
    adultsOf,
    recordOf,
    found,
    addGrandmother,
    topUp,
    twoSisters,
  };
}
