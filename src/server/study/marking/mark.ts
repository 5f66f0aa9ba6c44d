import type { z } from '@shared/platform';
import { PaperState, type LibraryKind } from '@shared/curriculum';
import type { Marking } from '@shared/study';
import { Refusal, updateRecord, updateRows, type Context } from '@server/platform';
import { answersOf, PAPER, type Answer } from '../papers/view';
import { requirePaper } from './view';

/** As the log and the exported sheet put it: 3对 4错 5待批. */
export function describeMarks(answers: readonly Pick<Answer, 'number' | 'isRight'>[]): string {
  return answers
    .map(({ number, isRight }) => `${number}${isRight === null ? '待批' : isRight ? '对' : '错'}`)
    .join(' ');
}

/** Every question must end up with a mark. A choice's own can be overruled. */
export async function markPaper(
  kind: LibraryKind,
  input: z.output<typeof Marking>,
  context: Context,
): Promise<void> {
  const { db, now, caller, changes } = context;
  const { id, state, schoolId: campusId } = await requirePaper(context, kind, input.id);
  if (state === PaperState.answering) throw new Refusal('学员还没有提交，暂时不能批改');

  const before = await answersOf(db, id);
  const given = new Map(input.marks?.map((mark) => [mark.id, mark.isTrue]));
  if (before.filter((answer) => given.has(answer.id)).length < given.size)
    throw Refusal.at('marks', '这份答卷上没有这道题');
  for (const answer of before) {
    const mark = given.get(answer.id) ?? answer.isRight;
    if (mark === null) throw Refusal.at('marks', `第 ${answer.number} 题还没有批改`);
    if (mark !== answer.isRight)
      await updateRows(db, 'answer', { id: answer.id }, { isRight: mark ? 1 : 0 });
  }

  const columns = { annotation: input.teacherAnnotation, markTime: now, markerId: caller.id };
  await updateRecord(context, PAPER, { ...input, isRelinked: true }, columns);
  const [was, is] = [describeMarks(before), describeMarks(await answersOf(db, id))];
  if (was !== is)
    changes.push({ table: 'paper', id, campusId, before: { marks: was }, after: { marks: is } });
}
