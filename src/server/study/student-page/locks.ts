import { PaperState } from '@shared/curriculum';
import { dayInWords } from '@shared/study';
import { findRow, Refusal, rowsWith, type StudentContext } from '@server/platform';
import { requireOwnPaper, type Task } from '../papers/sitting';
import type { Paper } from '../papers/view';
import { requireOpenCourse, type OpenCourse } from './open-courses';
import { outlineOf, type Outline } from './outline';

const REMOVED = '这项内容已被老师移除';

function refuseIfLocked(opensOn: string | null | undefined): void {
  if (opensOn) throw new Refusal(`还没有解锁，${dayInWords(opensOn)}开放`);
}

export async function requireOpenLesson(
  context: StudentContext,
  lessonId: string | undefined,
): Promise<{ course: OpenCourse; lesson: Outline['lessons'][number] }> {
  const stored = await findRow(context.db, 'lesson', { id: lessonId ?? '' }, ['courseId']);
  const course = stored && (await requireOpenCourse(context, stored.courseId));
  const lesson =
    course && (await outlineOf(context, course)).lessons.find(({ id }) => id === lessonId);
  if (!course || !lesson) throw new Refusal(REMOVED);
  refuseIfLocked(lesson.opensOn);
  return { course, lesson };
}

export async function requireOpenTask(context: StudentContext, task: Task): Promise<OpenCourse> {
  const { db } = context;
  if ('lessonHomeworkId' in task) {
    const homework = await rowsWith(db, 'lessonHomework', { id: task.lessonHomeworkId })
      .select('lessonId')
      .executeTakeFirst();
    return (await requireOpenLesson(context, homework?.lessonId)).course;
  }
  const exam = await findRow(db, 'courseExam', { id: task.courseExamId }, ['courseId']);
  if (!exam) throw new Refusal(REMOVED);
  const course = await requireOpenCourse(context, exam.courseId);
  const { exams } = await outlineOf(context, course);
  refuseIfLocked(exams.find(({ id }) => id === task.courseExamId)?.opensOn);
  return course;
}

/** What was handed in stays the student's to read; unfinished work closes with its course. */
export async function requireOpenPaper(context: StudentContext, paperId: string): Promise<Paper> {
  const paper = await requireOwnPaper(context, { studentId: context.student.id, paperId });
  const { state, lessonHomeworkId, courseExamId } = paper;
  if (state === PaperState.answering)
    await requireOpenTask(
      context,
      courseExamId ? { courseExamId } : { lessonHomeworkId: lessonHomeworkId ?? '' },
    );
  return paper;
}
