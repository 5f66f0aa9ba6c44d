// Which of a move's new children are one family: by 家庭编号, or by a shared phone if the user says so.
import { chunk } from 'es-toolkit';
import { groupedBy, type z } from '@shared/platform';
import type { MoveSurvey } from '@shared/moving';
import {
  FAMILY_PHONES,
  findRows,
  newId,
  personKeys,
  phonesOf,
  type CheckedRow,
  type Context,
  type Db,
  type Outcome,
} from '@server/platform';
import {
  childrenNamed,
  isPlaceholder,
  isRealName,
  mayBeOneChild,
  MOST_CHILDREN,
} from '@server/students';
import { knownAs, namingOf } from '../booking/importers';
import { SIBLINGS_ANSWER, type Answers } from '../store';
import type { Draft, Line } from './draft';

const EXAMPLES = 5;
const NUMBER = 'familyNo';

export type SiblingQuestion = z.input<typeof MoveSurvey>['siblings'];

const listsChildren = ({ kind }: Draft): boolean => kind === 'student' || kind === 'balance';

/** Two campuses' files may both count from 1, so a number means one family in both only if they share a name or a phone. */
export function separateFamilyNumbers(drafts: readonly Draft[]): void {
  const numbered = drafts
    .filter((draft) => listsChildren(draft) && NUMBER in draft.table.matching.columns)
    .flatMap((draft) => draft.lines.map((line) => ({ line, draft })))
    .filter(({ line }) => line.text(NUMBER));
  const signsOf = (uses: typeof numbered): string[] =>
    uses
      .flatMap(({ line, draft }) =>
        [draft.kind === 'student' ? 'name' : 'studentName', ...FAMILY_PHONES].map(line.text),
      )
      .filter((sign) => sign && !isPlaceholder(sign));
  for (const [number, uses] of groupedBy(numbered, ({ line }) => line.text(NUMBER))) {
    const [first = [], ...others] = groupedBy(uses, ({ draft }) => draft.id).values();
    const known = signsOf(first);
    for (const [at, other] of others.entries()) {
      if (signsOf(other).some((sign) => known.includes(sign))) known.push(...signsOf(other));
      else for (const { line } of other) line.set(NUMBER, `${number}（${at + 2}）`);
    }
  }
}

interface Newcomer {
  row: CheckedRow;
  line: Line;
  name: string;
}

/** For each phone, how many children have it already. A member of staff's counts as too many. */
async function holderCounts(db: Db, phones: string[]): Promise<Map<string, number>> {
  const holders = new Map<string, Set<string>>(phones.map((phone) => [phone, new Set()]));
  for (const some of chunk(phones, 1000))
    for (const column of FAMILY_PHONES)
      for (const student of await findRows(db, 'student', { [column]: some }, ['id', column]))
        holders.get(student[column] ?? '')?.add(student.id);
  const counts = new Map([...holders].map(([phone, { size }]) => [phone, size]));
  for (const { phone } of await db.selectFrom('account').select('phone').execute())
    counts.set(phone ?? '', Infinity);
  return counts;
}

function couldBeSiblings(children: Newcomer[]): boolean {
  const keyed = children.map(({ name }) => ({ name, ...personKeys(name) }));
  const namesOf = (parent: string): Set<string> =>
    new Set(
      children.map(({ line }) => line.text(parent)).filter((name) => name && isRealName(name)),
    );
  return (
    children.length <= MOST_CHILDREN &&
    ['fatherName', 'motherName'].every((parent) => namesOf(parent).size <= 1) &&
    keyed.every((one, at) => keyed.slice(at + 1).every((other) => !mayBeOneChild(one, other)))
  );
}

async function groupsByPhone(
  db: Db,
  newcomers: Newcomer[],
  staffPhones: unknown[],
): Promise<Newcomer[][]> {
  const uses = newcomers.flatMap((child) =>
    [...new Set(phonesOf(child.row.values))].map((phone) => ({ phone, child })),
  );
  const shared = [...groupedBy(uses, ({ phone }) => phone)].filter(
    ([phone, { length }]) => length > 1 && !isPlaceholder(phone) && !staffPhones.includes(phone),
  );
  if (shared.length === 0) return [];
  const counts = await holderCounts(
    db,
    shared.map(([phone]) => phone),
  );
  const groupOf = new Map<Newcomer, Newcomer[]>();
  for (const [phone, holders] of shared) {
    if (holders.length + (counts.get(phone) ?? 0) > MOST_CHILDREN) continue;
    const group = [
      ...new Set(
        holders
          .filter(({ child }) => !child.line.text(NUMBER) && !child.row.source.sharesRow)
          .flatMap(({ child }) => groupOf.get(child) ?? child),
      ),
    ];
    for (const child of group) groupOf.set(child, group);
  }
  return [...new Set(groupOf.values())].filter(
    (group) => group.length > 1 && couldBeSiblings(group),
  );
}

/** A number that a child who is here already has stands for that child's family. */
async function familiesHere(context: Context, rows: CheckedRow[]): Promise<Map<string, string>> {
  const numbered = rows
    .filter(({ values }) => values[NUMBER])
    .map(({ values }) => ({ ...namingOf(values), number: String(values[NUMBER]) }));
  const namesakes = groupedBy(
    await childrenNamed(
      context,
      numbered.map(({ name }) => name),
    ),
    ({ name }) => name,
  );
  const numberOf = new Map(
    numbered.flatMap((naming) => {
      const [child, other] = knownAs(namesakes.get(naming.name) ?? [], naming, context.caller);
      return child && !other ? [[child.id, naming.number] as const] : [];
    }),
  );
  const families = new Map<string, string>();
  for (const id of chunk([...numberOf.keys()], 1000))
    for (const child of await findRows(context.db, 'student', { id }, ['id', 'familyId']))
      if (child.familyId) families.set(numberOf.get(child.id) ?? '', child.familyId);
  return families;
}

/** Tells each list of students the family that each of its numbers stands for, and gives what is to be asked. */
export async function settleFamilies(
  context: Context,
  judged: readonly { draft: Draft; outcome: Outcome }[],
  answers: Answers,
): Promise<SiblingQuestion> {
  const rosters = judged.filter(({ draft }) => draft.kind === 'student');
  const newcomers = rosters.flatMap(({ draft, outcome }) =>
    outcome.rows
      .filter(({ verdict }) => verdict === 'new')
      .map((row) => ({ row, line: draft.lineOf(row.source), name: String(row.values['name']) })),
  );
  const staffPhones = judged.flatMap(({ draft }) =>
    draft.kind === 'staff' ? draft.lines.map((line) => line.value('phone')) : [],
  );
  const groups = await groupsByPhone(context.db, newcomers, staffPhones);
  const answer = answers.names.get(SIBLINGS_ANSWER);
  if (answer === 'true')
    for (const [at, group] of groups.entries())
      for (const { line } of group) line.set(NUMBER, `同一电话${at + 1}`);

  const familyIds = await familiesHere(
    context,
    judged.flatMap(({ draft, outcome }) => (listsChildren(draft) ? outcome.rows : [])),
  );
  for (const { line } of newcomers) {
    const number = String(line.value(NUMBER) ?? '');
    if (number && !familyIds.has(number)) familyIds.set(number, newId());
  }
  for (const { draft } of rosters) draft.familyIds = familyIds;

  if (groups.length === 0) return null;
  return {
    familyCount: groups.length,
    childCount: groups.flat().length,
    examples: groups.slice(0, EXAMPLES).map((group) => group.map(({ name }) => name)),
    answer: answer === undefined ? null : answer === 'true',
  };
}
