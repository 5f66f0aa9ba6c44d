// A paper holds its own copy of each question, which a corrected answer reaches only when asked to.
import { sql } from 'kysely';
import { letterOf } from '@shared/curriculum';
import { foresee, updateRecord, type Context, type Db } from '@server/platform';
import type { QuestionColumns } from '../manifest/tables/papers';
import { handInTimeAt, optionsOf, PAPER, type Answer } from '../papers/view';
import { describeMarks } from './mark';

type Question = QuestionColumns & { id: string };
type Copy = Pick<
  Answer,
  | 'id'
  | 'campusId'
  | 'paperId'
  | 'number'
  | 'optionsJson'
  | 'rightOption'
  | 'chosenOption'
  | 'isRight'
>;

interface Correction {
  copy: Copy & { handInTime: string | null };
  rightOption: number;
  isRight: Answer['isRight'];
}

/** By its words, as options may have been reordered; by its place if it alone was reworded. */
function rightOptionIn(copy: Copy, question: Question, right: number): number | undefined {
  const [theirs, ours] = [optionsOf(copy), optionsOf(question)];
  const byWords = theirs.indexOf(ours[right] ?? '');
  if (byWords >= 0) return byWords;
  const isReworded =
    theirs.length === ours.length && theirs.every((text, at) => at === right || text === ours[at]);
  return isReworded ? right : undefined;
}

async function correctionsFor(db: Db, now: string, question: Question): Promise<Correction[]> {
  const { rightOption: right } = question;
  if (right === null) return [];
  const copies = await db
    .selectFrom('answer')
    .innerJoin('paper', 'paper.id', 'answer.paperId')
    .select(['answer.id', 'answer.campusId', 'paperId', 'number', 'optionsJson', 'rightOption'])
    .select(['chosenOption', 'isRight', handInTimeAt(now).as('handInTime')])
    .where('questionId', '=', question.id)
    .where(sql<boolean>`not ("optionsJson" = ${question.optionsJson} and "rightOption" = ${right})`)
    .execute();
  return copies.flatMap((copy) => {
    const rightOption = rightOptionIn(copy, question, right);
    if (rightOption === undefined || rightOption === copy.rightOption) return [];
    const markBy = (option: number | null): 0 | 1 => (copy.chosenOption === option ? 1 : 0);
    const isOverruled = copy.isRight !== markBy(copy.rightOption);
    return { copy, rightOption, isRight: isOverruled ? copy.isRight : markBy(rightOption) };
  });
}

export function offerToMarkAgain(context: Context, question: Question): Promise<void> {
  return foresee(context, async () => {
    const all = await correctionsFor(context.unruled, context.now, question);
    const handedIn = all.filter(({ copy }) => copy.handInTime);
    const turning = (to: number): number =>
      handedIn.filter(({ copy, isRight }) => isRight === to && copy.isRight !== to).length;
    const counts = {
      由错改为对: turning(1),
      由对改为错: turning(0),
      对错不变: handedIn.length - turning(1) - turning(0),
      还在作答: all.length - handedIn.length,
    };
    return {
      title: `${all.length} 份答卷还是按原来的答案判的`,
      advice: `仍然继续，只改题库。按答案 ${letterOf(question.rightOption ?? 0)} 重新判分（老师改判过的不动），结果是：`,
      affected: Object.entries(counts).flatMap(([outcome, count]) =>
        count > 0 ? { text: `${count} 份${outcome}` } : [],
      ),
      waysOut: [{ label: '保存并重新判分', input: { marksAgain: true } }],
    };
  });
}

export async function markAgain(context: Context, question: Question): Promise<void> {
  const db = context.unruled;
  for (const { copy, rightOption, isRight } of await correctionsFor(db, context.now, question)) {
    await db
      .updateTable('answer')
      .set({ rightOption, isRight, analysis: question.analysis })
      .where('id', '=', copy.id)
      .execute();
    if (isRight === copy.isRight || !copy.handInTime) continue;
    const { paperId: id, campusId } = copy;
    await updateRecord({ ...context, db }, PAPER, { id, isRelinked: true }, {});
    context.changes.push({
      table: PAPER.table,
      id,
      campusId,
      before: { marks: describeMarks([copy]) },
      after: { marks: describeMarks([{ ...copy, isRight }]) },
    });
  }
}
