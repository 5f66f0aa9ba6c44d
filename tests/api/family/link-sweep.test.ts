// Each call of the page is made with the family's own records, with a classmate's, and with none that exist.
import { expect, test } from 'vitest';
import {
  Code,
  FAMILY_LINK_CLOSED,
  FAMILY_PATH,
  isForStaff,
  STUDY_PATH,
  z,
  type Endpoint,
} from '@shared/platform';
import { contract, endpoints } from '@shared/boot';
import { changesBetween, staffCalls } from '../../support/sweep';
import { openClassroom, STAFF_NOTE } from '../../support/sweep/classmates';
import { openStage } from '../../support/sweep/stage';

/** Ids of what a whole class shares, or of the link whose cookie a picture goes by. */
const SHARED = ['lessonId', 'classId', 'seatId', 'linkId'];
const ABSENT = '1000000000000000001';

const stage = await openStage();
const { undone, holderOf } = stage;
const { addFamily } = await openClassroom(stage);
const [ours, theirs] = [await addFamily('自家'), await addFamily('别家')];

const pageCalls = Object.values(contract)
  .flatMap((calls) => Object.entries<Endpoint>({ ...calls }))
  .filter(([, { access }]) => access === 'familyLink');
const fieldsOf = ({ input }: Endpoint) =>
  Object.keys(z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }).properties ?? {});
const theirRows = async () =>
  new Set(
    (await stage.rows()).map((row) => JSON.stringify(row)).filter((row) => theirs.traces.test(row)),
  );
const before = await theirRows();

test.each(pageCalls)(
  '%s works for the family, and reaches nothing of another',
  async (name, endpoint) => {
    const { after, ...extra } = ours.extras[name] ?? {};
    const input = { ...ours.usual, ...extra };
    const send = (changes = {}) =>
      undone(async () => {
        if (after) await ours.parent.call(after, input);
        const answer = await ours.parent.send(endpoint, { ...input, ...changes });
        expect(answer.text).not.toMatch(theirs.traces);
        expect(answer.text).not.toContain(STAFF_NOTE);
        if (endpoint.kind === 'command' && !answer.refusal)
          expect(changesBetween(before, await theirRows())).toEqual([]);
        return answer;
      });
    expect((await send()).refusal).toBeUndefined();

    const naming = fieldsOf(endpoint).filter(
      (field) => /^id$|Ids?$/.test(field) && !SHARED.includes(field),
    );
    expect(Object.keys(theirs.own)).toEqual(expect.arrayContaining(naming));
    // Each alone, since one that is checked must not cover for another, and then all together.
    for (const fields of [...naming.map((field) => [field]), naming]) {
      const intrusion = await send(
        Object.fromEntries(fields.map((field) => [field, theirs.usual[field]])),
      );
      const ifAbsent = await send(Object.fromEntries(fields.map((field) => [field, ABSENT])));
      expect(intrusion.text).toBe(ifAbsent.text);
      // The preview takes every kind's fields, and reads only those of the kind asked about.
      if (fields.length > 0 && name !== 'requestPreview') expect(intrusion.refusal).toBeDefined();
    }
  },
);

test('a mistyped or revoked link gets one plain message from every call', () =>
  undone(async () => {
    const [guardian] = await stage.admin.call(contract.familyLinks.ofStudent, ours.own);
    const { secret } = await stage.admin.call(contract.familyLinks.make, {
      ...guardian,
      ...ours.own,
    });
    await stage.admin.call(contract.familyLinks.revoke, { ...guardian!, ...ours.own });
    for (const wrong of ['', theirs.secret.slice(1), `${theirs.secret}x`, secret])
      for (const [, endpoint] of pageCalls)
        expect((await holderOf(wrong).send(endpoint, ours.usual)).refusal?.message).toBe(
          FAMILY_LINK_CLOSED,
        );
  }));

test("a link opens no staff call, and a login none of the page's", async () => {
  for (const { endpoint } of staffCalls)
    expect((await ours.parent.send(endpoint, {})).refusal?.details.code).toBe(Code.unauthenticated);
  for (const [, endpoint] of pageCalls)
    expect((await stage.admin.send(endpoint, ours.usual)).refusal?.message).toBe(
      FAMILY_LINK_CLOSED,
    );
});

test('the page can find each call by its name, and no staff call lies among them', () => {
  for (const [name, { path, download }] of pageCalls)
    if (!download) expect(path).toBe(FAMILY_PATH + name);
  const open = endpoints.filter(
    ({ path }) => path.startsWith(FAMILY_PATH) || path.startsWith(STUDY_PATH),
  );
  expect(open.filter(({ access }) => isForStaff(access))).toEqual([]);
});
