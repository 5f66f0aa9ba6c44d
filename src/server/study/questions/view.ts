import type { OfLibrary, Posed, Question } from '@shared/study';
import { rowsWith, type Db, type Query, type Tables } from '@server/platform';
import type { QuestionColumns } from '../manifest/tables/papers';
import { optionsOf } from '../papers/view';

export const QUESTION = { table: 'question', label: '题目' } as const;

export function questionsIn(
  db: Db,
  { libraryId }: OfLibrary,
): Query<'question', Tables['question']> {
  return rowsWith(db, 'question', { libraryId }).selectAll();
}

export function posed(stored: QuestionColumns & { id: string }, sortNo: number): Posed {
  const { id, type, title, content, image, analysis, rightOption } = stored;
  const optionList = optionsOf(stored).map((text, at) => ({
    id: `${id}:${at}`,
    content: text,
    isRight: Number(at === rightOption),
  }));
  return { id, sortNo, type, title, content, image, optionList, answerAnalysis: analysis };
}

export function shownQuestion(stored: Tables['question']): Question {
  return { ...stored, ...posed(stored, stored.sortNo) };
}
