// Rows of one name may be one child or two. Where the sheets leave that open, the user is asked.
import { groupedBy } from '@shared/platform';
import { judge, phonesOf, type CheckedRow, type Outcome } from '@server/platform';
import { namingOf } from '../booking/importers';
import type { Draft } from '../reading/draft';

const TELLING = ['contactName', 'fatherName', 'motherName', 'birthday'];
const WHICH_CHILD = '同名的几行家长或生日不同。请给每一行填上学号或电话，同一个孩子填一样的';
const TAKEN_FOR_ONE = '这个班前面有同名的一行，按同一个孩子的两笔记；是两个孩子请各填学号或电话';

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

/** Gives the rows that it has refused. */
export function askAboutNamesakes(outcomes: ReadonlyMap<Draft, Outcome>): CheckedRow[] {
  const all = [...outcomes]
    .filter(([{ kind }]) => kind === 'student' || kind === 'balance')
    .flatMap(([draft, { rows }]) => rows.map((row) => ({ draft, row, ...namingOf(row.values) })));
  const refused = [];
  for (const namesakes of groupedBy(all, ({ name, schoolId }) => `${schoolId} ${name}`).values()) {
    refused.push(...underAnotherPhone(namesakes));
    const untold = namesakes.filter(
      ({ row, phone, studentNo }) => row.verdict !== 'refused' && !phone && !studentNo,
    );
    if (untold.length > 0 && differ(namesakes.map(({ row }) => row))) {
      for (const { draft, row } of untold) {
        judge(row, 'refused', draft.kind === 'student' ? 'no' : 'studentNo', WHICH_CHILD);
        refused.push(row);
      }
      continue;
    }
    const placed = untold.filter(({ row }) => row.values['classId']);
    const byClass = groupedBy(placed, ({ draft, row }) => `${draft.id} ${row.values['classId']}`);
    for (const [, ...again] of byClass.values())
      for (const { row } of again) row.remarks.push({ input: 'studentNo', message: TAKEN_FOR_ONE });
  }
  return refused;
}
