/** When a class meets each week. */
interface WeeklyTime {
  /** 1 is Monday. It meets at the same hour on each. */
  weekdays: number[];
  startTime: string;
}

/** A class to be given a weekly time. It need not exist yet. */
export interface Wish {
  key: string;
  /** If it exists. */
  classId: string | null;
  name: string;
  campusId: string;
  courseId: string;
  capacity: number;
  minutes: number;
  timesAWeek: number;
  /** The first day on which it may meet. Its lessons follow weekly, around closed days. */
  startDate: string;
  lessonCount: number;
  studentIds: string[];
  teacherId: string | null;
  /** Preferred. Any other that is large enough will do, unless it is pinned. */
  classroomId: string | null;
  /** Last term's, or the user's. Preferred, unless it is pinned. */
  time: WeeklyTime | null;
  isPinned: boolean;
}

interface Placement extends WeeklyTime {
  key: string;
  teacherId: string | null;
  classroomId: string | null;
}

export interface Proposal {
  placements: Placement[];
  unplaced: { key: string; reason: string }[];
}

/** `atOnce` counts the solve that is running and those that wait for it, in one process. */
export const timetableLimits = { classes: 500, seconds: 25, atOnce: 3 };

/** For a call that solves: it may have to wait its turn. */
export const SOLVE_TIMEOUT_MS = 180_000;

/** Between two campuses for which nobody has said. */
export const USUAL_TRAVEL_MINUTES = 45;

export const weekdaysText = (weekdays: readonly number[]): string =>
  weekdays.map((weekday) => `周${'一二三四五六日'.charAt(weekday - 1)}`).join('、');
