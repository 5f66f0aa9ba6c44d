import type { z } from '@shared/platform';
import type { CourseExam, CourseExamFields, courseExams } from '@shared/curriculum';
import {
  containing,
  hasRow,
  insertRecord,
  insertRows,
  paginate,
  Refusal,
  requireRow,
  updateRecord,
  type Columns,
  type Context,
  type Db,
  type Handlers,
  type Query,
} from '@server/platform';
import { requireCourse } from '../courses/view';
import { lessonsOfCourse } from '../lessons/view';
import { questionCount, requireLibrary } from '../libraries/view';
import { paperCount, refuseIfBegun } from './papers';
import { retiringHandlers } from './removal';

type Fields = z.output<typeof CourseExamFields>;
type Row = Omit<CourseExam, 'lessonIds' | 'lessonNames'>;

const EXAM = { table: 'courseExam', label: '考试', whenInUse: '还在使用的考试不能移除' } as const;
const LIBRARY_FIELD = 'onlineExamLibraryId';

function examView(db: Db): Query<'courseExam' | 'library', Row> {
  return db
    .selectFrom('courseExam')
    .innerJoin('library', 'library.id', 'courseExam.libraryId')
    .selectAll('courseExam')
    .select([
      'courseId as studentCourseId',
      'libraryId as onlineExamLibraryId',
      'library.name as onlineExaminationLibraryName',
      'minutes as minute',
      questionCount().as('questionCount'),
      paperCount('courseExam'),
    ]);
}

async function withLessons(db: Db, exam: Row): Promise<CourseExam> {
  const lessons = await db
    .selectFrom('courseExamLesson')
    .innerJoin('lesson', 'lesson.id', 'courseExamLesson.lessonId')
    .select(['lesson.id', 'lesson.title'])
    .where('courseExamId', '=', exam.id)
    .orderBy('lesson.sortNo')
    .orderBy('lesson.id')
    .execute();
  return {
    ...exam,
    lessonIds: lessons.map(({ id }) => id).join(),
    lessonNames: lessons.map(({ title }) => title).join('、'),
  };
}

async function get({ id }: { id: string }, { db }: Context): Promise<CourseExam> {
  return withLessons(db, await requireRow(db, examView(db), id, EXAM.label));
}

async function columnsOf(
  fields: Fields,
  context: Context,
  previous?: CourseExam,
): Promise<Columns<'courseExam'>> {
  const { db } = context;
  const { studentCourseId: courseId, onlineExamLibraryId: libraryId, minute: minutes } = fields;
  await requireCourse(context, courseId, previous && { courseId: previous.studentCourseId });
  if (previous?.onlineExamLibraryId !== libraryId) {
    const { name } = await requireLibrary(db, 'exam', libraryId, LIBRARY_FIELD);
    if (await hasRow(db, 'courseExam', { courseId, libraryId }))
      throw Refusal.at(LIBRARY_FIELD, `这门课程已有考试“${name}”`);
    if (previous) await refuseIfBegun(context.unruled, 'courseExam', previous.id, LIBRARY_FIELD);
  }
  return { courseId, libraryId, minutes };
}

async function linkLessons(db: Db, courseExamId: string, fields: Fields): Promise<void> {
  const lessonIds = fields.lessonIds?.split(',').filter(Boolean) ?? [];
  const own = new Set((await lessonsOfCourse(db, fields.studentCourseId)).map(({ id }) => id));
  if (!lessonIds.every((id) => own.has(id))) throw Refusal.at('lessonIds', '该课程没有这个课节');
  await db.deleteFrom('courseExamLesson').where('courseExamId', '=', courseExamId).execute();
  await insertRows(
    db,
    'courseExamLesson',
    lessonIds.map((lessonId) => ({ courseExamId, lessonId })),
  );
}

export const courseExamHandlers: Handlers<typeof courseExams> = {
  get,
  ...retiringHandlers(EXAM),

  async list(input, { db }) {
    const found = examView(db)
      .where('courseId', '=', input.studentCourseId)
      .where(containing(input.keyword, 'library.name'));
    const page = await paginate(db, found, input);
    return { ...page, records: await Promise.all(page.records.map((row) => withLessons(db, row))) };
  },

  async add(fields, context) {
    const id = await insertRecord(context, 'courseExam', await columnsOf(fields, context));
    await linkLessons(context.db, id, fields);
    return get({ id }, context);
  },

  async edit(input, context) {
    const previous = await get(input, context);
    const fields = { ...previous, ...input };
    const target = { ...input, isRelinked: (fields.lessonIds ?? '') !== previous.lessonIds };
    await updateRecord(context, EXAM, target, await columnsOf(fields, context, previous));
    await linkLessons(context.db, input.id, fields);
    return get(input, context);
  },
};
