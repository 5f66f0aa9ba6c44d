import { timestampOf } from '@shared/platform';
import { librariesOf, type LibraryKind } from '@shared/curriculum';
import { contract } from '@shared/boot';
import { wrongAnswersOf } from '@server/study/papers/achievements';
import {
  beginPaper,
  handIn,
  saveAnswer,
  type Sitter,
  type Task,
} from '@server/study/papers/sitting';
import type { ApiUser } from '../servers/api-user';
import type { startWorld } from '../servers/world';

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

export const THREE = [aChoice('一'), aChoice('二'), aTextQuestion('三')];

/** Homework and exams of the world's course, and students of teacher1's class to sit them. */
export async function workIn(world: Awaited<ReturnType<typeof startWorld>>) {
  const { admin, course, campus1, userIds, addClass, addStudent } = world;
  const { lessonHomework, courseExams } = contract;
  const ownClass = await addClass({ teacherId: userIds.get('teacher1') });

  async function aSitter(name?: string, classId: string | null = ownClass.id) {
    return { studentId: (await addStudent(name ? { name } : {})).id, campusId: campus1, classId };
  }

  async function setHomework(questions = THREE, name?: string) {
    const lesson = await admin.call(contract.lessons.add, {
      courseId: course.id,
      title: '课',
      sortNo: 1,
      petal: 5,
    });
    const library = await addLibrary(admin, 'homework', questions, name);
    const { id } = await admin.call(lessonHomework.add, {
      studentLessonId: lesson.id,
      onlineHomeworkLibraryId: library.id,
    });
    return { task: { lessonHomeworkId: id }, studentLessonId: lesson.id, libraryId: library.id };
  }

  async function setExam(name?: string) {
    const library = await addLibrary(admin, 'exam', THREE, name);
    const exam = { studentCourseId: course.id, onlineExamLibraryId: library.id, minute: 20 };
    return { courseExamId: (await admin.call(courseExams.add, exam)).id };
  }

  const wrongTitles = async ({ studentId }: { studentId: string }) =>
    (await wrongAnswersOf(writerOf(world), studentId).orderBy('number').execute()).map(
      ({ title }) => title,
    );

  return { ownClass, aSitter, setHomework, setExam, wrongTitles };
}
