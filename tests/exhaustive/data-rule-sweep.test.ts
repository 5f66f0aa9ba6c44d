// Each call is made with a campus's records by its own staff, who hold every permission but are
// under a rule that hides all its students, all its classes or all its charges.
import { describe, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { anyOf, callsButWorkbooks, changesBetween, openSweep, shownIn } from '../support/sweep';
import { valueAt } from '../support/sweep/cases';

const { audit, dataRules, roles, users } = contract;
const { db, admin, furnish, signIn, undone, rows, rowsWith, isAtomic } = await openSweep();
const campus = await furnish('本校', '13611110');
const permissionIds = (await admin.call(roles.permissionTree)).ids.join();
const allRows = await rows();

const RULES = [
  {
    table: 'student',
    rule: { permissionId: 'menu:students', ruleColumn: 'department', ruleValue: '没有的学校' },
    // A code is the chain's, and shows nothing of a hidden redeemer.
    apart: ['courseCode'],
    // A cancelled lesson takes everyone's leave with it, and rooms are dealt out to all candidates.
    // An offline entry is held for a person, whoever brings it.
    forAll: ['offline.deliver', 'scheduling.cancel', 'terms.cancel', 'examAddresses.arrangeAll'],
  },
  {
    table: 'class',
    rule: { permissionId: 'menu:classes', ruleColumn: 'className', ruleValue: '没有的班' },
    // An entry is its student's, and shows nothing of a hidden class.
    apart: ['candidate'],
    // A trial is its lead's: it keeps its lesson's id, and can be called off.
    forAll: ['leads.detail', 'trials.cancel'],
  },
  {
    table: 'charge',
    rule: { permissionId: 'menu:charges', ruleColumn: 'receivableAmount', ruleValue: '0.01' },
    apart: [],
    // A lesson is taken from its charge, whoever calls the roll or books it. They see its name and no money.
    forAll: [
      'rollCalls.get',
      'rollCalls.save',
      'rollCalls.withdraw',
      'checkIn.add',
      'checkIn.undo',
      'entitlements.usable',
      'bookings.list',
      'bookings.balances',
      'bookings.choices',
      'oneToOne.preview',
    ],
  },
];

describe.each(RULES)('with every $table hidden', async ({ table, rule, apart, forAll }) => {
  const hidden = allRows.filter((found) => found.table === table).map(({ row }) => row);
  const rowsOf = (owner: string, owners: { id?: unknown }[]) =>
    allRows
      .filter((found) => !apart.includes(found.table))
      .filter(({ row }) => owners.some(({ id }) => id && id === row[`${owner}Id`]))
      .map(({ row }) => row);
  const belonging = rowsOf(table, hidden);
  const further = ['lead', 'classLesson', 'paper'].flatMap((owner) => rowsOf(owner, belonging));
  const traces = anyOf([
    ...[...hidden, ...belonging, ...further].flatMap((row) => row['id'] ?? []),
    // A charge's name is its course's or its product's.
    ...(table === 'charge' ? [] : hidden.flatMap((row) => row['name'] ?? [])),
  ]);
  const tables = [
    ...new Set(
      allRows.filter(({ row }) => traces.test(JSON.stringify(row))).map((found) => found.table),
    ),
  ].filter((name) => !apart.includes(name));
  const before = await rowsWith(traces, tables);

  const added = await admin.call(dataRules.add, { ...rule, ruleName: table, ruleConditions: '=' });
  const roleId = (await admin.call(roles.add, { roleName: table, roleCode: table })).id;
  await admin.call(roles.saveGrants, { roleId, permissionIds, ruleIds: added.id });
  const { id } = await campus.hire('desk');
  await admin.call(users.edit, { id, selectedroles: roleId });
  const user = await signIn(id);

  test.each(callsButWorkbooks.filter(({ name }) => !forAll.includes(name)))(
    '$name',
    async (call) => {
      const { endpoint } = call;
      for (const { input, naming } of campus.casesFor(call).cases) {
        const sent = JSON.stringify(input);
        const isNamed = naming.some(
          (path) => path !== 'selections' && traces.test(String(valueAt(input, path))),
        );
        const { refusal, text } = await undone(async () => {
          const answer = await user.send(endpoint, input);
          if (endpoint.kind === 'command' && !(answer.refusal && isAtomic(endpoint)))
            expect(changesBetween(before, await rowsWith(traces, tables)), sent).toEqual([]);
          return answer;
        });
        expect(await shownIn(text, traces, input), sent).toEqual([]);
        // An answer may be all figures, in which no name would show.
        if (isNamed && !refusal)
          expect(text, sent).not.toBe(
            (await undone(() => campus.clerk.send(endpoint, input))).text,
          );
      }
    },
  );

  test('the log tells nothing of what belongs to them', async () => {
    const changes = await db.selectFrom('auditChange').selectAll().execute();
    const ofHidden = changes.filter(({ auditId }) =>
      changes.every((made) => made.auditId !== auditId || traces.test(made.recordId)),
    );
    async function tablesToldTo({ call }: typeof user) {
      const told = new Set<string>();
      for (const { auditId, tableName } of ofHidden)
        if ((await call(audit.details, { id: auditId })).length > 0) told.add(tableName);
      return [...told];
    }
    expect(await tablesToldTo(campus.clerk)).not.toEqual([]);
    expect(await tablesToldTo(user)).toEqual([]);
  });
});
