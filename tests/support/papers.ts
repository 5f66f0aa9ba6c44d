import { contract } from '@shared/contract';
import { librariesOf } from '@shared/contract/libraries';
import type { LibraryKind } from '@shared/rules/papers';
import { timestampOf } from '@shared/time';
import {
  beginPaper,
  handIn,
  saveAnswer,
  type Sitter,
  type Task,
} from '../../src/server/papers/sitting';
import type { ApiUser } from './api-user';
import type { startWorld } from './world';

type World = Pick<Awaited<ReturnType<typeof startWorld>>, 'db' | 'clock'>;

/** B is right. */
export const aChoice = (title = '红加黄是什么颜色？') => ({
  type: 2,
  title,
  optionList: [{ content: '绿' }, { content: '橙', isRight: 1 }, { content: '紫' }],
  answerAnalysis: '<p>间色</p>',
});

export const aTextQuestion = (title = '说说冷色') => ({ type: 0, title });

let made = 0;

export async function addLibrary(
  admin: Pick<ApiUser, 'call'>,
  kind: LibraryKind,
  questions: { type: number; title: string; image?: string }[],
  name = `题库${++made}`,
) {
  const library = await admin.call(librariesOf[kind].add, { name });
  for (const question of questions)
    await admin.call(contract.questions.add, { ...question, libraryId: library.id });
  return library;
}

export const writerOf = ({ db, clock }: World) => ({
  db,
  epochMs: clock.now,
  now: timestampOf(clock.now),
  changes: [],
});

/** Answers in order, a number being an option, and hands in unless told not to. */
export async function sitPaper(
  world: World,
  sitter: Sitter,
  task: Task,
  replies: (number | string)[],
  { handsIn = true } = {},
) {
  const writer = writerOf(world);
  const { id } = await beginPaper(writer, sitter, task);
  const own = { studentId: sitter.studentId, paperId: id };
  for (const [at, reply] of replies.entries())
    await saveAnswer(writer, own, {
      number: at + 1,
      ...(typeof reply === 'number' ? { chosenOption: reply } : { written: reply }),
    });
  if (handsIn) await handIn(writer, own);
  return id;
}
