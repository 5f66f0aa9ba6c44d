// A course as one student has it today. The same outline draws the page and guards what it opens.
import { lockedUntil } from '@shared/curriculum';
import type { StudyCourse, StudyLesson, StudyTask } from '@shared/study';
import { findRows, type Db, type Query, type StudentContext } from '@server/platform';
import { questionCount } from '@server/curriculum';
import { petalsOf } from '../papers/achievements';
import { paperView } from '../papers/view';
import type { OpenCourse } from './open-courses';

export interface Outline extends StudyCourse {
  lessons: (StudyLesson & { videoId: string | null })[];
}

type Library = Pick<StudyTask, 'name' | 'questionCount'>;

function libraries(db: Db): Query<'library', Library> {
  return db.selectFrom('library').select(['library.name', questionCount().as('questionCount')]);
}

export async function outlineOf(context: StudentContext, course: OpenCourse): Promise<Outline> {
  const { db, student, today } = context;
  const papers = await paperView(context).where('studentId', '=', student.id).execute();
  /** Leaves out what is retired or has no questions, unless the student has begun it. */
  function asTasks<Row extends Library & { id: string; retireTime: string | null }>(
    rows: Row[],
  ): (Row & StudyTask)[] {
    return rows.flatMap((row) => {
      const paper = papers.find((own) => (own.lessonHomeworkId ?? own.courseExamId) === row.id);
      if (!paper && (row.retireTime || row.questionCount === 0)) return [];
      return { ...row, paperId: paper?.id ?? null, state: paper?.state ?? null };
    });
  }

  const homework = await libraries(db)
    .innerJoin('lessonHomework', 'lessonHomework.libraryId', 'library.id')
    .innerJoin('lesson', 'lesson.id', 'lessonHomework.lessonId')
    .select(['lessonHomework.id', 'lessonId', 'retireTime'])
    .where('lesson.courseId', '=', course.id)
    .orderBy('lessonHomework.id')
    .execute();
  const earned = new Map(
    (await petalsOf(context, student.id)).map(({ lessonId, petal }) => [lessonId, petal]),
  );
  const taught = await db
    .selectFrom('lesson')
    .leftJoin('chapter', 'chapter.id', 'lesson.chapterId')
    .select(['lesson.id', 'title', 'petal', 'videoId', 'chapter.name as chapterName'])
    .where('lesson.courseId', '=', course.id)
    .orderBy('lesson.sortNo')
    .orderBy('lesson.id')
    .execute();
  const lessons = taught.map((lesson, index) => ({
    ...lesson,
    number: index + 1,
    opensOn: lockedUntil(course.rules, index, today),
    hasVideo: lesson.videoId !== null,
    petal: earned.get(lesson.id) ?? lesson.petal,
    hasEarnedPetals: earned.has(lesson.id),
    homework: asTasks(homework.filter(({ lessonId }) => lessonId === lesson.id)),
  }));

  const exams = await libraries(db)
    .innerJoin('courseExam', 'courseExam.libraryId', 'library.id')
    .select(['courseExam.id', 'minutes', 'retireTime'])
    .where('courseId', '=', course.id)
    .orderBy('courseExam.id')
    .execute();
  const covered = await findRows(db, 'courseExamLesson', {
    courseExamId: exams.map(({ id }) => id),
  });
  const lastLessonOf = (examId: string): StudyLesson | undefined =>
    lessons.findLast(({ id }) =>
      covered.some(({ courseExamId, lessonId }) => courseExamId === examId && lessonId === id),
    );

  return {
    id: course.id,
    title: course.title,
    lessons,
    exams: asTasks(exams).map((exam) => ({
      ...exam,
      opensOn: lastLessonOf(exam.id)?.opensOn ?? null,
    })),
  };
}
