// Each call is made at head office with every permission but the two that show families' phones.
import { expect, test } from 'vitest';
import { NoResult } from '@shared/platform';
import { contract } from '@shared/boot';
import { openSweep, staffCalls } from '../../../support/sweep';

const { audit, departments, roles, students, users } = contract;
const { admin, furnish, signIn, undone } = await openSweep();
const campus = await furnish('本校', '13856780');
await campus.clerk.call(students.edit, {
  id: campus.student.studentId,
  motherPhone: '057156780789',
  remark: '奶奶 137-5678-0999 接',
});
/** The digits that a mask hides in each of those, with those before them. */
const HIDDEN = /(?<!\d)(138|0571|137-?)5678/;

const roleId = (await admin.call(roles.add, { roleName: '审计', roleCode: 'auditor' })).id;
const permissionIds = (await admin.call(roles.permissionTree)).ids
  .filter((id) => id !== 'student:phone' && id !== 'student:reveal')
  .join();
await admin.call(roles.saveGrants, { roleId, permissionIds });
const { id } = await campus.hire('desk');
const selecteddeparts = `${campus.usual.schoolId},${(await admin.call(departments.tree))[0]!.id}`;
await admin.call(users.edit, { id, selectedroles: roleId, selecteddeparts });
const auditor = await signIn(id);

const logged = (await admin.call(audit.list, { pageSize: 1000 })).records;

async function callsThatShowPhones(user: typeof admin, calls: typeof staffCalls) {
  const names = new Set<string>();
  for (const call of calls) {
    const { cases } = campus.casesFor(call);
    for (const input of call.endpoint === audit.details ? logged : cases.map((one) => one.input)) {
      const { text } = await undone(() => user.send(call.endpoint, input));
      if (HIDDEN.test(text)) names.add(call.name);
    }
  }
  return [...names];
}

const answering = staffCalls.filter(
  ({ endpoint: { kind, headOfficeOnly, output } }) =>
    output !== NoResult && (kind === 'query' || !headOfficeOnly),
);

test('no call shows a whole phone without the right', async () => {
  expect(await callsThatShowPhones(auditor, answering)).toEqual([]);
});

test('the same inputs do show phones to one who has it', async () => {
  const showing = [
    'privacy.reveal',
    'students.list',
    'students.get',
    'students.edit',
    'students.similar',
    'studentSheets.exportXls',
    'charges.list',
    'receipts.get',
    'enrolments.signUp',
    'enrolments.roster',
    'leads.list',
    'chargeSheets.exportRows',
    'notices.list',
    'audit.details',
  ];
  const calls = answering.filter(({ name }) => showing.includes(name));
  expect((await callsThatShowPhones(admin, calls)).toSorted()).toEqual(showing.toSorted());
});
