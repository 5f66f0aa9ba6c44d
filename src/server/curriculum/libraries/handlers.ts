import type { z } from '@shared/platform';
import {
  libraryLabel,
  type examLibraries,
  type homeworkLibraries,
  type Library,
  type LibraryEndpoints,
  type LibraryFields,
  type LibraryKind,
} from '@shared/curriculum';
import {
  isTaken,
  paginate,
  recordHandlers,
  Refusal,
  rowsWith,
  type Context,
  type Handlers,
  type Keyword,
} from '@server/platform';
import { libraryView } from './view';

const USERS = { homework: '个课节', exam: '门课程' };

function libraryHandlers(kind: LibraryKind): Handlers<LibraryEndpoints> {
  return recordHandlers({
    table: 'library',
    label: libraryLabel(kind),
    view: ({ db }: Context, search?: { keyword?: Keyword }) =>
      libraryView(db, kind, search?.keyword),

    async toColumns({ name, remark }: z.output<typeof LibraryFields>, { db }, previous) {
      if (await isTaken(db, 'library', { kind, name }, previous))
        throw Refusal.at('name', `已有同名${libraryLabel(kind)}`);
      return { kind, name, remark };
    },

    beforeRemove({ name, useCount }: Library) {
      if (useCount > 0)
        throw new Refusal(`还有 ${useCount} ${USERS[kind]}在用“${name}”，请先在那里移除`);
    },
  });
}

export const homeworkLibraryHandlers: Handlers<typeof homeworkLibraries> = {
  ...libraryHandlers('homework'),
  unused(input, { db }) {
    const used = rowsWith(db, 'lessonHomework', { lessonId: input.studentLessonId }).select(
      'libraryId',
    );
    return paginate(
      db,
      libraryView(db, 'homework', input.keyword).where('id', 'not in', used),
      input,
    );
  },
};

export const examLibraryHandlers: Handlers<typeof examLibraries> = {
  ...libraryHandlers('exam'),
  unused(input, { db }) {
    const used = rowsWith(db, 'courseExam', { courseId: input.studentCourseId }).select(
      'libraryId',
    );
    return paginate(db, libraryView(db, 'exam', input.keyword).where('id', 'not in', used), input);
  },
};
