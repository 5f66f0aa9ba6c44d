import type { Fen } from '@shared/platform';
import type { LibraryKind } from '@shared/curriculum';
import { SHARED, UNRULED, type NameKeys, type Stamps, type TableFacts } from '@server/platform';

interface CurriculumTables {
  library: Stamps & { kind: LibraryKind; name: string; remark: string | null };
  /** No two overlap. */
  term: Stamps & { name: string; startDate: string; endDate: string };
  course: Stamps &
    NameKeys & {
      title: string;
      categoryId: string | null;
      /** What its classes step up to in a rollover. */
      nextCourseId: string | null;
      lessonPrice: Fen;
      lessonCount: number;
      chargeMode: number;
      isOneToOne: number;
      includeOnLineType: number;
      bookName: string | null;
      bookPrice: Fen | null;
      briefIntroduction: string | null;
      /** Sanitised HTML. */
      intro: string | null;
    };
  courseCategory: Stamps & { name: string; includeOnLineType: number };
  chapter: Stamps & { courseId: string; name: string; sortNo: number };
  /** A course's lessons go in the order of `sortNo`, then of `id`. */
  lesson: Stamps & {
    courseId: string;
    chapterId: string | null;
    title: string;
    sortNo: number;
    petal: number;
    minutes: number;
    videoId: string | null;
    /** The video's length, as the player measured it. */
    durationSeconds: number | null;
  };
  /** Its bytes are either on this server (`storedAs`) or at Aliyun VOD (`aliVideoId`). */
  video: Stamps & {
    title: string;
    contentType: string | null;
    size: number | null;
    storedAs: string | null;
    aliVideoId: string | null;
    uploaderId: string;
    /** While it is being uploaded, when its uploader was last heard from. */
    unfinishedSince: string | null;
  };
  /** The course's own schedule, from which a campus's timetable may start. */
  courseEvent: Stamps & { lessonId: string; day: string; minutes: number };
  /** A campus's template of dates for a course. A class's own lessons are the truth. */
  timetable: Stamps & { campusId: string; courseId: string; name: string };
  timetableEvent: Stamps & {
    campusId: string;
    timetableId: string;
    lessonId: string;
    day: string;
    beginTime: string | null;
    minutes: number;
  };
}

declare module '@server/platform' {
  interface Tables extends CurriculumTables {}
}

export const curriculumTables: TableFacts<CurriculumTables> = {
  library: { ...SHARED, named: ['题库', 'name'] },
  term: { ...SHARED, named: ['学期', 'name'] },
  course: { ...SHARED, named: ['课程', 'title'] },
  courseCategory: { ...SHARED, named: ['课程分类', 'name'] },
  chapter: { ...SHARED, named: ['章节', 'name'] },
  lesson: { ...SHARED, named: ['课节', 'title'] },
  video: { ...SHARED, named: ['视频', 'title'] },
  courseEvent: SHARED,
  timetable: { ...UNRULED, named: ['课程表', 'name'] },
  timetableEvent: UNRULED,
};
