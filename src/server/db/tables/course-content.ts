import type { Owners, Stamps } from './columns';

export interface CourseContentTables {
  chapter: Stamps & { courseId: string; name: string; sortNo: number };
  /** A course's lessons go in the order of `sortNo`, then of `id`. */
  lesson: Stamps & {
    courseId: string;
    chapterId: string | null;
    title: string;
    sortNo: number;
    petal: number;
    minutes: number;
  };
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
  chapter: 'global',
  lesson: 'global',
  timetable: 'campus',
  timetableEvent: 'campus',
};
