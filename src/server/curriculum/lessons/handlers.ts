import { limits, ONLINE_ONLY, type z } from '@shared/platform';
import {
  LessonFields,
  lessons,
  USUAL_LESSON_MINUTES,
  type Lesson,
  type OfCourse,
} from '@shared/curriculum';
import {
  containing,
  countOf,
  EVERY_ROW,
  exportHandlers,
  importHandlers,
  oneByOne,
  recordHandlers,
  Refusal,
  removals,
  rowsWith,
  type Choice,
  type Context,
  type Handlers,
  type Importer,
  type Keyword,
} from '@server/platform';
import { requireCourse } from '../courses/view';
import { refuseIfWorkIsSet } from '../set-work/guards';
import { findVideo } from '../videos/view';
import { foreseeRenaming, relinkClasses, unlink } from './class-links';
import { LESSON, lessonsOfCourse, lessonView } from './view';

type Fields = z.output<typeof LessonFields>;

function chapterChoices({ db }: Context, courseId: string): Promise<Choice[]> {
  return rowsWith(db, 'chapter', { courseId })
    .select(['id as value', 'name as text'])
    .orderBy('sortNo')
    .execute();
}

const records = recordHandlers({
  ...LESSON,
  async beforeRemove(lesson: Lesson, context) {
    await unlink(context, lesson);
    await refuseIfWorkIsSet(context.db, lesson);
  },

  view: ({ db }: Context, search?: OfCourse & { keyword?: Keyword }) =>
    lessonView(db)
      .where((eb) => (search ? eb('lesson.courseId', '=', search.courseId) : EVERY_ROW))
      .where(containing(search?.keyword, 'lesson.title')),

  async toColumns(fields: Fields, context, previous) {
    const { courseId, chapterId, title, sortNo } = fields;
    const course = await requireCourse(context, courseId, previous);
    const petal = fields.petal ?? (course.includeOnLineType === ONLINE_ONLY ? 0 : undefined);
    if (petal === undefined) throw Refusal.at('petal', '请输入奖励花瓣数量!');
    if (
      chapterId &&
      !(await chapterChoices(context, courseId)).some(({ value }) => value === chapterId)
    )
      throw Refusal.at('chapterId', '该课程没有这个章节');
    const written = rowsWith(context.db, 'lesson', { courseId });
    if (!previous && (await countOf(written)) >= limits.lessons)
      throw new Refusal(`一门课程最多 ${limits.lessons} 个课节`);
    if (previous && title !== previous.title) await foreseeRenaming(context, previous);
    const minutes = fields.lessonDuration ?? USUAL_LESSON_MINUTES;
    const { videoId } = fields;
    if (videoId && !(await findVideo(context.db, videoId)))
      throw Refusal.at('videoId', '视频不存在，或还没有上传完');
    const durationSeconds = videoId ? fields.durationSeconds : null;
    return { courseId, chapterId, title, sortNo, petal, minutes, videoId, durationSeconds };
  },
});

async function relinking(saving: Promise<Lesson>, context: Context): Promise<Lesson> {
  const lesson = await saving;
  await relinkClasses(context, lesson.courseId);
  return lesson;
}

async function remove(ids: string[], context: Context): Promise<void> {
  const { db } = context;
  const courses = await rowsWith(db, 'lesson', { id: ids }).select('courseId').distinct().execute();
  await records.removeMany({ ids }, context);
  for (const { courseId } of courses) await relinkClasses(context, courseId);
}

const importerFor = ({ courseId }: OfCourse): Importer<Omit<Fields, 'courseId'>> => ({
  permission: 'course:edit',
  schema: LessonFields.omit({ courseId: true }),
  batchSize: 20,
  identityOf: ({ sortNo, title }) => `${sortNo} ${title}`,

  async choices(context) {
    await requireCourse(context, courseId);
    return { chapterId: await chapterChoices(context, courseId) };
  },

  async findStored(rows, { db }) {
    const stored = await lessonsOfCourse(db, courseId);
    return rows.map((row) =>
      stored.some(({ sortNo, title }) => sortNo === row['sortNo'] && title === row['title']),
    );
  },

  async save(inputs, context, file) {
    const add = oneByOne((fields: Omit<Fields, 'courseId'>) =>
      records.add({ petal: 0, ...fields, courseId }, context),
    );
    const refusals = await add(inputs, context, file);
    await relinkClasses(context, courseId);
    return refusals;
  },
});

export const lessonHandlers: Handlers<typeof lessons> = {
  ...records,
  ...exportHandlers(lessons, lessons.list, records.list),
  ...importHandlers(lessons, importerFor),
  add: (fields, context) => relinking(records.add(fields, context), context),
  edit: (fields, context) => relinking(records.edit(fields, context), context),
  ...removals(remove),
  ofCourse: ({ courseId }, { db }) => lessonsOfCourse(db, courseId),
};
