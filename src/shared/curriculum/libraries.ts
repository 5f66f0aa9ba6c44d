import {
  Keyword,
  listInput,
  MaybeText,
  optional,
  pageOf,
  query,
  recordEndpoints,
  reference,
  Stamped,
  text,
  z,
  type RecordEndpoints,
} from '@shared/platform';
import { libraryKinds, type LibraryKind } from './papers';

export const LibraryFields = z.object({
  name: text('名称', 50),
  remark: optional(text('备注', 200)),
});

export const Library = Stamped.extend({
  name: z.string(),
  remark: MaybeText,
  questionCount: z.int(),
  choiceCount: z.int(),
  useCount: z.int().describe('The lessons or courses that set it'),
});
export type Library = z.infer<typeof Library>;

const byName = { filters: { name: 'text' }, sortable: ['createTime'] } as const;
const LibrarySearch = listInput({ ...byName, extra: { keyword: Keyword } });

export type LibraryEndpoints = RecordEndpoints<
  typeof LibraryFields,
  typeof Library,
  typeof LibrarySearch
>;

export const libraryLabel = (kind: LibraryKind): string => `${libraryKinds[kind]}题库`;

function libraryEndpoints(base: string, kind: LibraryKind): LibraryEndpoints {
  return recordEndpoints(base, {
    label: libraryLabel(kind),
    noun: 'library',
    topics: ['library'],
    fields: LibraryFields,
    row: Library,
    list: LibrarySearch,
    headOfficeOnly: true,
  });
}

const picking = { access: 'course:edit', output: pageOf(Library), reads: ['library'] } as const;

export const homeworkLibraries = {
  ...libraryEndpoints('/edu/onlineHomeworkLibrary', 'homework'),
  unused: query('/edu/onlineHomeworkLibrary/getStudentLessonUnselectTopics', {
    ...picking,
    summary: '课节还没有选用的作业题库',
    input: listInput({
      ...byName,
      extra: { keyword: Keyword, studentLessonId: reference('课节') },
    }),
  }),
};

export const examLibraries = {
  ...libraryEndpoints('/edu/onlineExaminationLibrary', 'exam'),
  unused: query('/edu/onlineExaminationLibrary/getStudentCourseUnselectTopics', {
    ...picking,
    summary: '课程还没有选用的考试题库',
    input: listInput({
      ...byName,
      extra: { keyword: Keyword, studentCourseId: reference('课程') },
    }),
  }),
};

export const librariesOf: Record<LibraryKind, LibraryEndpoints> = {
  homework: homeworkLibraries,
  exam: examLibraries,
};
