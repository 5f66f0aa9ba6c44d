import type { Owners, Stamps } from '@server/platform';

export interface CourseContentTables {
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

export const courseContentOwners: Owners<CourseContentTables> = {
  courseCategory: 'global',
  chapter: 'global',
  lesson: 'global',
  video: 'global',
  courseEvent: 'global',
  timetable: 'campus',
  timetableEvent: 'campus',
};
