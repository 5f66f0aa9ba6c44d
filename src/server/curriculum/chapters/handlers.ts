import { sql } from 'kysely';
import type { z } from '@shared/platform';
import { ChapterFields, chapters, type OfCourse } from '@shared/curriculum';
import {
  containing,
  countReferring,
  EVERY_ROW,
  exportHandlers,
  findRows,
  importHandlers,
  isTaken,
  oneByOne,
  recordHandlers,
  Refusal,
  type Context,
  type Handlers,
  type Importer,
  type Keyword,
} from '@server/platform';
import { requireCourse } from '../courses/view';

type Fields = z.output<typeof ChapterFields>;

const OF_ITS_COURSE = sql<boolean>`lesson."courseId" = chapter."courseId"`;

const records = recordHandlers({
  table: 'chapter',
  label: '章节',
  whenInUse: '还有课节的章节不能删除',

  view: ({ db }: Context, search?: OfCourse & { keyword?: Keyword }) =>
    db
      .selectFrom('chapter')
      .selectAll()
      .select(countReferring('lesson', 'chapterId', 'chapter.id', OF_ITS_COURSE).as('lessonCount'))
      .where((eb) => (search ? eb('courseId', '=', search.courseId) : EVERY_ROW))
      .where(containing(search?.keyword, 'name')),

  async toColumns({ courseId, name, sortNo }: Fields, context, previous) {
    await requireCourse(context, courseId, previous);
    if (await isTaken(context.db, 'chapter', { courseId, name }, previous))
      throw Refusal.at('name', '该课程已有同名章节');
    return { courseId, name, sortNo };
  },
});

const importerFor = ({ courseId }: OfCourse): Importer<Omit<Fields, 'courseId'>> => ({
  permission: 'course:edit',
  schema: ChapterFields.omit({ courseId: true }),
  batchSize: 20,
  identityOf: ({ name }) => String(name),
  choices: (context) => requireCourse(context, courseId).then(() => ({})),
  save: oneByOne((fields, context) => records.add({ ...fields, courseId }, context)),

  async findStored(rows, { db }) {
    const stored = await findRows(db, 'chapter', { courseId }, ['name']);
    return rows.map((row) => stored.some(({ name }) => name === row['name']));
  },
});

export const chapterHandlers: Handlers<typeof chapters> = {
  ...records,
  ...exportHandlers(chapters, chapters.list, records.list),
  ...importHandlers(chapters, importerFor),
};
