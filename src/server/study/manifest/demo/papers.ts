import { addDays, DAY_MS, HOUR_MS, startOfDay, timestampOf } from '@shared/platform';
import {
  courseExams,
  lessonHomework,
  lessons,
  letterOf,
  librariesOf,
  QuestionType,
  type Course,
  type LibraryKind,
} from '@shared/curriculum';
import type { Class } from '@shared/teaching';
import { papersOf, questions } from '@shared/study';
import { paragraphOf, type Stage } from '@server/platform';
import { places } from '@server/teaching';
import { beginPaper, handIn, saveAnswer, type Task } from '../../papers/sitting';
import { answersOf, optionsOf } from '../../papers/view';
import { QUESTION_BANKS, type DemoQuestion } from './question-banks';

const HOMEWORK_QUESTIONS = 2;
const STUDENTS_A_CLASS = 4;
const MARKED_A_CLASS = 2;

interface Work {
  kind: LibraryKind;
  task: Task;
  bank: DemoQuestion[];
}

async function addLibrary(
  { admin }: Stage,
  kind: LibraryKind,
  name: string,
  bank: DemoQuestion[],
): Promise<string> {
  const { id: libraryId } = await admin(librariesOf[kind].add, { name });
  for (const { title, analysis, options, right } of bank)
    await admin(questions.add, {
      libraryId,
      title,
      type: options ? QuestionType.choice : QuestionType.text,
      optionList: options
        ?.split('|')
        .map((content, at) => ({ content, isRight: Number(letterOf(at) === right) })),
      answerAnalysis: paragraphOf(analysis),
    });
  return libraryId;
}

async function setWork(
  stage: Stage,
  { id: courseId, title }: Course,
  bank: DemoQuestion[],
): Promise<Work[]> {
  const { admin } = stage;
  const lessonIds = (await admin(lessons.ofCourse, { courseId })).map(({ id }) => id);
  const homework = await admin(lessonHomework.add, {
    studentLessonId: lessonIds[0] ?? '',
    onlineHomeworkLibraryId: await addLibrary(
      stage,
      'homework',
      `${title}第 1 课作业`,
      bank.slice(0, HOMEWORK_QUESTIONS),
    ),
  });
  const exam = await admin(courseExams.add, {
    studentCourseId: courseId,
    onlineExamLibraryId: await addLibrary(stage, 'exam', `${title}入门小测`, bank),
    lessonIds: lessonIds.slice(0, 2).join(),
    minute: 20,
  });
  return [
    { kind: 'homework', task: { lessonHomeworkId: homework.id }, bank },
    { kind: 'exam', task: { courseExamId: exam.id }, bank },
  ];
}

/** A few of the class hand it in, and their teacher has marked the first of them. */
async function sit(stage: Stage, target: Class, { kind, task, bank }: Work): Promise<void> {
  const { db, chance, today } = stage;
  const teacher = target.teacherId ? await stage.signIn(target.teacherId) : stage.admin;
  const sitters = await places(db)
    .select(['studentId', 'campusId', 'classId'])
    .where('classId', '=', target.id)
    .orderBy('id')
    .limit(STUDENTS_A_CLASS)
    .execute();

  for (const [at, sitter] of sitters.entries()) {
    const epochMs = startOfDay(addDays(today, -2)) + chance.between(17 * HOUR_MS, 21 * HOUR_MS);
    const writer = { db, epochMs, now: timestampOf(epochMs), changes: [] };
    const { id } = await beginPaper(writer, sitter, task);
    const own = { studentId: sitter.studentId, paperId: id };
    const marks = [];
    for (const answer of await answersOf(db, id)) {
      const { number, rightOption } = answer;
      const miss = Number(chance.percent(25));
      const chosenOption =
        rightOption === null ? null : (rightOption + miss) % optionsOf(answer).length;
      await saveAnswer(writer, own, {
        number,
        chosenOption,
        written: bank[number - 1]?.replies?.[miss],
      });
      marks.push({ id: answer.id, isTrue: 1 - miss });
    }
    await handIn(writer, own);
    const isPerfect = marks.every(({ isTrue }) => isTrue);
    const teacherAnnotation = isPerfect ? '全对，继续保持！' : '看看解析，下次课我们再讲一遍。';
    if (at < MARKED_A_CLASS) await teacher(papersOf[kind].mark, { id, marks, teacherAnnotation });
  }
}

export async function addPapers(stage: Stage): Promise<void> {
  const { courses, classes, today, nowMs } = stage;
  const underWay = classes.filter(
    (row) => row.startClassTime < today && today <= row.startClassEndTime,
  );
  for (const course of courses) {
    const bank = QUESTION_BANKS[course.title];
    if (!bank) continue;
    stage.travelTo(nowMs - 7 * DAY_MS);
    const works = await setWork(stage, course, bank);
    stage.travelTo(nowMs - DAY_MS / 2);
    for (const target of underWay.filter(({ courseId }) => courseId === course.id))
      for (const work of works) await sit(stage, target, work);
  }
  stage.travelTo(nowMs);
}
