// Rows of one name may be one child or two. Where the sheets leave that open, the user is asked.
import { partition } from 'es-toolkit';
import { groupedBy } from '@shared/platform';
import { judge, phonesOf, type CheckedRow, type Outcome } from '@server/platform';
import type { NamedChild } from '@server/students';
import { namingOf } from '../booking/importers';
import type { Draft } from '../reading/draft';

const TELLING = ['contactName', 'fatherName', 'motherName', 'birthday'];
const WHICH_CHILD = '同名的几行家长或生日不同。请给每一行填上学号或电话，同一个孩子填一样的';
export const ONE_OR_TWO = '同名的不止一行。是两个孩子请各填学号或电话；其余的在上面选“同一个孩子”';

const differ = (rows: readonly CheckedRow[]): boolean =>
  TELLING.some((input) => new Set(rows.flatMap(({ values }) => values[input] ?? [])).size > 1);

type Named = ReturnType<typeof namingOf> & { draft: Draft; row: CheckedRow };

/** One sheet may have the mother's phone and the next the father's. Within a sheet, two phones are two children. */
function underAnotherPhone(namesakes: readonly Named[]): CheckedRow[] {
  const phoned = namesakes.filter(({ row, phone }) => row.verdict !== 'refused' && phone);
  const [first = [], ...later] = groupedBy(phoned, ({ draft }) => draft).values();
  if (later.length === 0 || phoned.every(({ studentNo }) => studentNo)) return [];
  const phonesIn = (rows: readonly Named[]): string[] =>
    rows.flatMap(({ row }) => phonesOf(row.values));
  const known = phonesIn(first);
  return later
    .filter((rows) => !phonesIn(rows).some((phone) => known.includes(phone)))
    .flatMap((rows) => rows.flatMap(({ row }) => (row.source.isTaken ? [] : row)))
    .map((row) => {
      const message = `“${first[0]?.draft.name}”里的同名学员，电话是 ${known[0]}。是同一个孩子请改成一样的；是两个孩子请点“照样导入”`;
      judge(row, 'refused', 'phone', message);
      return Object.assign(row, { canBeTaken: true });
    });
}

/** Nothing that knows the children lists this name just once, and it has rows enough for two. */
function mayBeTwo(namesakes: readonly Named[], stored: readonly NamedChild[]): boolean {
  const countOf = (rows: readonly Named[], keyOf: (one: Named) => unknown): number =>
    new Set(rows.map(keyOf).filter(Boolean)).size;
  const mostOnASheet = (rows: readonly Named[]): number =>
    Math.max(
      0,
      ...[...groupedBy(rows, ({ draft }) => draft).values()].map((own) =>
        countOf(own, ({ row }) => row.number),
      ),
    );
  const [listed, holding] = partition(namesakes, ({ draft }) => draft.kind === 'student');
  if (listed.length > 0) return mostOnASheet(listed) > 1;
  const schoolId = namesakes[0]?.schoolId;
  if (stored.some(({ campusId }) => !schoolId || campusId === schoolId)) return false;
  if (mostOnASheet(holding) > 1) return true;
  // Of two sheets, one may only sum up the other; but not if they are of two classes or courses.
  return (
    countOf(holding, ({ draft }) => draft) > 1 &&
    ['classId', 'courseIds'].some((input) => countOf(holding, ({ row }) => row.values[input]) > 1)
  );
}

function doubtAbout(
  namesakes: readonly Named[],
  untold: readonly Named[],
  stored: readonly NamedChild[],
): string | undefined {
  if (differ(namesakes.map(({ row }) => row))) return WHICH_CHILD;
  const isAnswered = untold.every(({ draft }) => draft.source?.sheet.settings.namesakes);
  return !isAnswered && mayBeTwo(namesakes, stored) ? ONE_OR_TWO : undefined;
}

/** Gives the rows that it has refused: all of a name, or the first would be booked before it had its number. */
export function askAboutNamesakes(
  outcomes: ReadonlyMap<Draft, Outcome>,
  stored: ReadonlyMap<string, readonly NamedChild[]>,
): CheckedRow[] {
  const all = [...outcomes]
    .filter(([{ kind }]) => kind === 'student' || kind === 'balance')
    .flatMap(([draft, { rows }]) => rows.map((row) => ({ draft, row, ...namingOf(row.values) })));
  const refused = [];
  for (const namesakes of groupedBy(all, ({ name, schoolId }) => `${schoolId} ${name}`).values()) {
    if (namesakes.length < 2) continue;
    refused.push(...underAnotherPhone(namesakes));
    const untold = namesakes.filter(
      ({ row, phone, studentNo }) => row.verdict !== 'refused' && !phone && !studentNo,
    );
    const doubt = untold[0] && doubtAbout(namesakes, untold, stored.get(untold[0].name) ?? []);
    if (!doubt) continue;
    for (const { draft, row } of untold) {
      judge(row, 'refused', draft.kind === 'student' ? 'no' : 'studentNo', doubt);
      refused.push(row);
    }
  }
  return refused;
}
