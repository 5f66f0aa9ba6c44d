// What a student does with a paper. Whether it is open to that student is for the caller to decide.
import { MINUTE_MS, timestampOf } from '@shared/platform';
import { PaperState, QuestionType } from '@shared/curriculum';
import {
  findRow,
  insertRecord,
  insertRows,
  newId,
  Refusal,
  rowsWith,
  updateRecord,
  updateRows,
  type Db,
  type Tables,
  type Writer,
} from '@server/platform';
import { earnPetals } from './achievements';
import { optionsOf, PAPER, paperView, type Moment, type Paper } from './view';

export type Sitter = Pick<Tables['paper'], 'studentId' | 'campusId' | 'classId'>;
export type Task = { lessonHomeworkId: string } | { courseExamId: string };

export interface OwnPaper {
  studentId: string;
  paperId: string;
}

export interface Reply {
  number: number;
  chosenOption?: number | null;
  written?: string | null;
}

export async function requireOwnPaper(
  moment: Moment,
  { studentId, paperId }: OwnPaper,
): Promise<Paper> {
  const paper = await paperView(moment)
    .where('paper.id', '=', paperId)
    .where('paper.studentId', '=', studentId)
    .executeTakeFirst();
  if (!paper) throw new Refusal('这份答卷不存在，可能已被老师移除');
  return paper;
}

function settingOf(
  db: Db,
  task: Task,
): Promise<{ libraryId: string; retireTime: string | null; minutes?: number } | undefined> {
  return 'courseExamId' in task
    ? findRow(db, 'courseExam', { id: task.courseExamId })
    : findRow(db, 'lessonHomework', { id: task.lessonHomeworkId });
}

/** Copies the questions and starts an exam's clock. Begun again, it gives the same paper. */
export async function beginPaper(
  writer: Writer & { epochMs: number },
  { studentId, campusId, classId }: Sitter,
  task: Task,
): Promise<Paper> {
  const { db, epochMs } = writer;
  const own = paperView(writer).where((eb) => eb.and({ studentId, ...task }));
  const begun = await own.executeTakeFirst();
  if (begun) return begun;

  const setting = await settingOf(db, task);
  if (!setting || setting.retireTime) throw new Refusal('这份作业或考试已被老师移除');
  const questions = await rowsWith(db, 'question', { libraryId: setting.libraryId })
    .select('id as questionId')
    .select(['type', 'title', 'content', 'image', 'optionsJson', 'rightOption', 'analysis'])
    .orderBy('sortNo')
    .execute();
  if (questions.length === 0) throw new Refusal('老师还没有出题，请稍后再来');

  const deadline = setting.minutes ? timestampOf(epochMs + setting.minutes * MINUTE_MS) : null;
  const paperId = await insertRecord(writer, 'paper', {
    studentId,
    campusId,
    classId,
    ...task,
    deadline,
  });
  await insertRows(
    db,
    'answer',
    questions.map((question, index) => ({
      ...question,
      id: newId(),
      campusId,
      paperId,
      number: index + 1,
      isRight: question.type === QuestionType.choice ? (0 as const) : null,
    })),
  );
  return own.executeTakeFirstOrThrow();
}

/** Replaces one answer. A choice marks itself. */
export async function saveAnswer(
  writer: Writer,
  own: OwnPaper,
  { number, chosenOption = null, written = null }: Reply,
): Promise<void> {
  const { db } = writer;
  const { id, state, deadline, handInTime } = await requireOwnPaper(writer, own);
  if (state !== PaperState.answering)
    throw new Refusal(
      handInTime === deadline ? '考试时间已到，已自动交卷' : '已经提交，不能再修改',
    );
  const answer = await findRow(db, 'answer', { paperId: id, number });
  if (!answer) throw new Refusal('没有这道题');
  if (chosenOption !== null && optionsOf(answer)[chosenOption] === undefined)
    throw new Refusal('没有这个选项');

  await updateRows(
    db,
    'answer',
    { id: answer.id },
    answer.type === QuestionType.choice
      ? { chosenOption, isRight: chosenOption === answer.rightOption ? 1 : 0 }
      : { written },
  );
}

/** Does nothing to a paper that is already in, or whose time has run out. */
export async function handIn(writer: Writer, own: OwnPaper): Promise<Paper> {
  const { id, state, lessonHomeworkId } = await requireOwnPaper(writer, own);
  if (state === PaperState.answering) {
    await updateRecord(writer, PAPER, { id }, { handInTime: writer.now });
    if (lessonHomeworkId) await earnPetals(writer, own.studentId, lessonHomeworkId);
  }
  return requireOwnPaper(writer, own);
}
