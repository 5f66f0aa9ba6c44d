// Marking away from the app: written answers go out in a sheet, and marks and comments come back.
import { EditTarget, ellipsize, halfWidth, reference, z } from '@shared/platform';
import { PaperState, QuestionType, type LibraryKind } from '@shared/curriculum';
import { Annotation } from '@shared/study';
import {
  formerValuesOf,
  oneByOne,
  Refusal,
  rowById,
  type Context,
  type Db,
  type Importer,
  type Values,
} from '@server/platform';
import { answersOf, type Answer } from '../papers/view';
import { describeMarks, markPaper } from './mark';
import { listedPapers, requirePaper, type ListedPaper } from './view';

// Excel holds 32,767 characters in a cell.
const CELL_LENGTH = 30_000;
const MARK = /第?(\d+)题?\s*[:.]?\s*(?:(对|正确|[√✓✔])|(错误?|[×✗✘x])|待批)/gi;

export async function asSheetRow(db: Db, paper: ListedPaper): Promise<Record<string, unknown>> {
  const answers = paper.state === PaperState.answering ? [] : await answersOf(db, paper.id);
  const written = answers.filter(({ type }) => type !== QuestionType.choice);
  const text = written.map(
    (answer) => `${answer.number}. ${answer.title}\n答：${answer.written ?? '（未作答）'}`,
  );
  return {
    ...paper,
    writtenAnswers: ellipsize(text.join('\n'), CELL_LENGTH),
    marks: describeMarks(written),
  };
}

/** By question number. Undefined if any of the text is not a mark, or two marks disagree. */
function readMarks(typed: string): Map<number, number> | undefined {
  const text = halfWidth(typed);
  if (/[^\s,;、。]/.test(text.replace(MARK, ''))) return undefined;
  const marks = new Map<number, number>();
  for (const [, number, right, wrong] of text.matchAll(MARK)) {
    if (!right && !wrong) continue;
    if (marks.get(Number(number)) === Number(!right)) return undefined;
    marks.set(Number(number), Number(Boolean(right)));
  }
  return marks;
}

const SheetRow = z.object({
  id: reference('答卷', '请填写答卷编号!'),
  marks: z
    .string()
    .default('')
    .transform(readMarks)
    .pipe(z.custom<Map<number, number>>(Boolean, '请写题号加对错，每题一次，如：3对 4错')),
  teacherAnnotation: Annotation,
  version: EditTarget.shape.version,
});
type SheetRow = z.output<typeof SheetRow>;

function answerAt(answers: Answer[], number: number): Answer {
  const answer = answers[number - 1];
  if (!answer) throw Refusal.at('marks', `这份答卷没有第 ${number} 题`);
  return answer;
}

async function changesNothing(
  kind: LibraryKind,
  values: Values,
  context: Context,
): Promise<boolean> {
  const { data: row } = SheetRow.safeParse(values);
  const paper = row && (await rowById(context.db, listedPapers(context, kind), row.id));
  if (!row || !paper) return false;
  const answers = await answersOf(context.db, paper.id);
  return (
    (!row.teacherAnnotation || row.teacherAnnotation === paper.teacherAnnotation) &&
    [...row.marks].every(([number, mark]) => answers[number - 1]?.isRight === mark)
  );
}

/** A row without a version cannot show that it has seen the paper's marks, so it may only add a new comment. */
async function refuseIfStale(
  db: Db,
  row: SheetRow,
  paper: ListedPaper,
  answers: Answer[],
): Promise<void> {
  const { markTime, markerName, teacherAnnotation } = paper;
  const former = await formerValuesOf(db, 'paper', paper.id);
  const isUnwanted =
    teacherAnnotation || former.some(({ annotation }) => annotation === row.teacherAnnotation);
  const replaces =
    [...row.marks].some(([number, mark]) => answerAt(answers, number).isRight !== mark) ||
    Boolean(row.teacherAnnotation && isUnwanted);
  if (!markTime || (row.version ? row.version === paper.version : !replaces)) return;
  const marked = `${paper.studentName}的答卷已由${markerName ?? '别的老师'}于 ${markTime.slice(0, 16)} 批改`;
  throw Refusal.at('marks', `${marked}，这张表不是最新的。如要改判，请重新导出`);
}

export const marksImporter = (kind: LibraryKind): Importer<SheetRow> => ({
  permission: 'paper:mark',
  schema: SheetRow,
  batchSize: 10,
  identityOf: ({ id }) => String(id),
  choices: () => Promise.resolve({}),
  findStored: (rows, context) => Promise.all(rows.map((row) => changesNothing(kind, row, context))),

  save: oneByOne(async (row, context) => {
    const paper = await requirePaper(context, kind, row.id);
    const answers = await answersOf(context.db, paper.id);
    await refuseIfStale(context.db, row, paper, answers);
    const marks = [...row.marks].map(([number, isTrue]) => ({
      id: answerAt(answers, number).id,
      isTrue,
    }));
    await markPaper(kind, { ...row, marks, version: paper.version }, context);
  }),
});
