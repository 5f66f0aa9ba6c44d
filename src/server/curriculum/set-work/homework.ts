import type { z } from '@shared/platform';
import type { lessonHomework, LessonHomeworkFields } from '@shared/curriculum';
import {
  containing,
  EVERY_ROW,
  hasRow,
  recordHandlers,
  Refusal,
  type Context,
  type Handlers,
  type Keyword,
} from '@server/platform';
import { questionCount, requireLibrary } from '../libraries/view';
import { paperCount, refuseIfBegun } from './papers';
import { retiringHandlers } from './removal';

const LIBRARY_FIELD = 'onlineHomeworkLibraryId';

const HOMEWORK = {
  table: 'lessonHomework',
  label: '作业',
  whenInUse: '还在使用的作业不能移除',
} as const;

const records = recordHandlers({
  ...HOMEWORK,

  view: ({ db }: Context, search?: { studentLessonId: string; keyword?: Keyword }) =>
    db
      .selectFrom('lessonHomework')
      .innerJoin('library', 'library.id', 'lessonHomework.libraryId')
      .selectAll('lessonHomework')
      .select([
        'lessonId as studentLessonId',
        'libraryId as onlineHomeworkLibraryId',
        'library.name as onlineHomeworkLibraryName',
        questionCount().as('questionCount'),
        paperCount('lessonHomework'),
      ])
      .where((eb) => (search ? eb('lessonId', '=', search.studentLessonId) : EVERY_ROW))
      .where(containing(search?.keyword, 'library.name')),

  async toColumns(fields: z.output<typeof LessonHomeworkFields>, { db, unruled }, previous) {
    const { studentLessonId: lessonId, onlineHomeworkLibraryId: libraryId } = fields;
    if (previous && previous.studentLessonId !== lessonId)
      throw Refusal.at('studentLessonId', '不能更改所属课节');
    if (!(await hasRow(db, 'lesson', { id: lessonId })))
      throw Refusal.at('studentLessonId', '课节不存在');
    if (previous?.onlineHomeworkLibraryId !== libraryId) {
      const { name } = await requireLibrary(db, 'homework', libraryId, LIBRARY_FIELD);
      if (await hasRow(db, 'lessonHomework', { lessonId, libraryId }))
        throw Refusal.at(LIBRARY_FIELD, `这个课节已有作业“${name}”`);
      if (previous) await refuseIfBegun(unruled, 'lessonHomework', previous.id, LIBRARY_FIELD);
    }
    return { lessonId, libraryId };
  },
});

export const lessonHomeworkHandlers: Handlers<typeof lessonHomework> = {
  ...records,
  ...retiringHandlers(HOMEWORK),
  async addMany({ studentLessonId, ids }, context) {
    for (const id of ids)
      await records.add({ studentLessonId, onlineHomeworkLibraryId: id }, context);
  },
};
