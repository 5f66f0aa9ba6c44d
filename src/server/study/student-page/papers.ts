// Papers as their student may see them. Nothing that tells right from wrong leaves before hand-in.
import { sql } from 'kysely';
import { epochOf, mediaPathOf } from '@shared/platform';
import { PaperState } from '@shared/curriculum';
import type { PaperSummary, StudyPaper, StudyQuestion } from '@shared/study';
import { unscoped, type Query, type StudentContext } from '@server/platform';
import { petalsOf, wrongAnswersOf } from '../papers/achievements';
import { answersOf, handInTimeAt, optionsOf, paperView, type Answer } from '../papers/view';
import { requireOpenPaper } from './locks';

type Described = Omit<PaperSummary, 'isExam'> &
  Pick<StudyPaper, 'courseId' | 'lessonId'> & { petal: number | null };

const ANSWERS = unscoped`select count(*) from answer where "paperId" = paper.id`;

function ownPapers(context: StudentContext): Query<'paper', Described> {
  return paperView(context)
    .leftJoin('lessonHomework', 'lessonHomework.id', 'paper.lessonHomeworkId')
    .leftJoin('lesson', 'lesson.id', 'lessonHomework.lessonId')
    .leftJoin('courseExam', 'courseExam.id', 'paper.courseExamId')
    .innerJoin('library', (join) =>
      join.on('library.id', '=', (eb) =>
        eb.fn.coalesce('lessonHomework.libraryId', 'courseExam.libraryId').$notNull(),
      ),
    )
    .innerJoin('course', (join) =>
      join.on('course.id', '=', (eb) =>
        eb.fn.coalesce('lesson.courseId', 'courseExam.courseId').$notNull(),
      ),
    )
    .select(['library.name', 'course.title as courseTitle', 'lesson.petal'])
    .select(['course.id as courseId', 'lesson.id as lessonId'])
    .select([
      sql<number>`(${ANSWERS})`.as('questionCount'),
      sql<number | null>`case when ${handInTimeAt(context.now)} is not null
        then (${ANSWERS} and "isRight" = 1) end`.as('rightCount'),
    ])
    .where('paper.studentId', '=', context.student.id);
}

const summaryOf = (paper: Described): PaperSummary => ({
  ...paper,
  isExam: paper.lessonId === null,
});

function questionOf({ student }: StudentContext, answer: Answer, isIn: boolean): StudyQuestion {
  const { paperId, number, type, title, content, chosenOption, written } = answer;
  const { isRight, rightOption, analysis } = answer;
  return {
    number,
    type,
    title,
    content,
    pictureUrl: answer.image && `${mediaPathOf(student.linkId)}/picture/${paperId}/${number}`,
    options: optionsOf(answer),
    chosenOption,
    written,
    outcome: isIn
      ? { isRight: isRight === null ? null : isRight === 1, rightOption, analysis }
      : null,
  };
}

export async function showPaper(context: StudentContext, paperId: string): Promise<StudyPaper> {
  const { state, deadline, handInTime } = await requireOpenPaper(context, paperId);
  const paper = await ownPapers(context).where('paper.id', '=', paperId).executeTakeFirstOrThrow();
  const isIn = state !== PaperState.answering;
  const answers = await answersOf(context.db, paperId);
  const earned = (await petalsOf(context, context.student.id)).find(
    ({ lessonId }) => lessonId === paper.lessonId,
  );
  return {
    ...paper,
    ...summaryOf(paper),
    remainingMs: deadline && !isIn ? epochOf(deadline) - context.epochMs : null,
    ranOutOfTime: isIn && handInTime === deadline,
    petal: earned?.petal ?? (isIn ? 0 : (paper.petal ?? 0)),
    questions: answers.map((answer) => questionOf(context, answer, isIn)),
  };
}

/** The latest first. */
export async function handedInPapers(context: StudentContext): Promise<PaperSummary[]> {
  const handInTime = handInTimeAt(context.now);
  const papers = await ownPapers(context)
    .where(handInTime, 'is not', null)
    .orderBy(handInTime, 'desc')
    .orderBy('paper.id', 'desc')
    .execute();
  return papers.map(summaryOf);
}

export async function wrongAnswersByPaper(
  context: StudentContext,
): Promise<(PaperSummary & { questions: StudyQuestion[] })[]> {
  const wrong = await wrongAnswersOf(context, context.student.id)
    .orderBy('answer.number')
    .execute();
  return (await handedInPapers(context)).flatMap((paper) => {
    const own = wrong.filter(({ paperId }) => paperId === paper.id);
    if (own.length === 0) return [];
    return { ...paper, questions: own.map((answer) => questionOf(context, answer, true)) };
  });
}
