// Each call is made with one campus's records: by its own staff, by another campus's, and by that
// other campus's once more when the records do not exist. Both hold every permission.
import { expect, test } from 'vitest';
import { Code } from '@shared/platform';
import {
  campusCalls,
  changesBetween,
  openSweep,
  shownIn,
  staffCalls,
  type StaffCall,
} from '../../../support/sweep';
import { valueAt, withValue, type Input } from '../../../support/sweep/cases';

/** Calls whose answers rightly depend on other campuses. They still may show nothing of them. */
const SEES_PAST = [
  // A code is the chain's, so that it has been used is no secret; who used it is.
  /^courseCodes\.(list|get|export)/,
  // How many reach each award is counted over the chain, as ranks are.
  /^exams\.scheme$/,
  // A code that no campus has is told apart, since it is typed from a parcel.
  /^examMail\.(prizeSheet|materialSheet|sheets)$/,
];
/** Commands that pass over what is not the caller's, and do not refuse it. */
const SKIPPING = new Set(['inbox.markRead', 'grades.saveMany']);

const { furnish, undone, rowsWith, isAtomic } = await openSweep();
const home = await furnish('自家', '13611110');
const outsider = home.clerk;

// The other campus is taken back at the end of this, so the tests run without it.
const findings = await undone(async () => {
  const away = await furnish('机密', '13722220');
  const { traces } = away;
  const theirRows = await rowsWith(traces);

  const intrude = ({ endpoint }: StaffCall, input: Input) =>
    undone(async () => {
      const answer = await outsider.send(endpoint, input);
      const mayHaveWritten = endpoint.kind === 'command' && !(answer.refusal && isAtomic(endpoint));
      const changed = mayHaveWritten ? changesBetween(theirRows, await rowsWith(traces)) : [];
      return { input, answer, changed, shown: await shownIn(answer.text, traces, input) };
    });

  async function examine(call: StaffCall) {
    const { cases, forgotten, fields } = away.casesFor(call);
    const atHome = home.casesFor(call).cases;
    const pairs = [];
    const intrusions = [];
    for (const [at, { input, naming }] of cases.entries()) {
      const own = atHome[at]!.input;
      const theirs = naming.filter((path) => valueAt(input, path) !== valueAt(own, path));
      const intrusion = await intrude(call, input);
      intrusions.push(intrusion);
      if (naming.length === 0) continue;
      const inside = await undone(() => away.clerk.send(call.endpoint, input));
      // With only shared records in it, an input must work, and may do so for both.
      pairs.push({ input, inside, outside: theirs[0] ? intrusion.answer : undefined });
      // One field that is checked must not cover for another that is not.
      for (const path of theirs.length > 1 ? theirs : [])
        intrusions.push(await intrude(call, withValue(own, path, valueAt(input, path))));
    }
    if (fields.includes('keyword'))
      intrusions.push(await intrude(call, { ...atHome[0]!.input, keyword: away.mark }));
    return { ...call, forgotten, pairs, intrusions };
  }

  const all = [];
  for (const call of campusCalls) all.push(await examine(call));
  return all;
});

test.each(findings)('$name', async ({ name, endpoint, forgotten, pairs, intrusions }) => {
  const faults = forgotten.map((field) => `${field} names a record: give it a value in its area`);
  const fault = (input: Input, what: string) => faults.push(`${what} ← ${JSON.stringify(input)}`);

  for (const { input, inside, outside } of pairs) {
    if (inside.refusal) fault(input, `its own campus is refused: ${inside.text}`);
    else if (!outside || outside.refusal || SKIPPING.has(name)) continue;
    else if (endpoint.kind === 'command') fault(input, 'another campus succeeds');
    else if (inside.text === outside.text) fault(input, `both campuses get ${inside.text}`);
  }
  for (const { input, answer, changed, shown } of intrusions) {
    if (shown.length > 0) fault(input, `shows ${shown.join()}`);
    if (changed.length > 0) fault(input, `changes ${changed.join()}`);
    if (SEES_PAST.some((calls) => calls.test(name))) continue;
    const ifAbsent = await undone(() => outsider.send(endpoint, input));
    // A command's answer may hold new ids.
    const isSaved = endpoint.kind === 'command' && !answer.refusal && !ifAbsent.refusal;
    if (!isSaved && answer.text !== ifAbsent.text)
      fault(input, `gives ${answer.text}, but without the other campus ${ifAbsent.text}`);
  }
  expect(faults).toEqual([]);
});

test('the calls for head office are closed to a campus, whatever its permissions', async () => {
  const closed = staffCalls.filter(({ endpoint }) => endpoint.headOfficeOnly);
  expect(closed).not.toEqual([]);
  for (const { name, endpoint } of closed)
    expect((await outsider.send(endpoint, {})).refusal?.details.code, name).toBe(Code.forbidden);
});
