import { teachingCalls, teachingMenu, type LessonTime } from '@shared/teaching';
import { routesOf, type Area, type Context } from '@server/platform';
import { commentHandlers } from '../attendance/comments/handlers';
import { moveComments } from '../attendance/comments/move';
import { attendanceHandlers } from '../attendance/handlers';
import { calendarHandlers } from '../calendars/handlers';
import { classTeacherHandlers } from '../classes/class-teachers';
import { classHandlers } from '../classes/handlers';
import { classSheetHandlers } from '../classes/sheets';
import type { ClassRow } from '../classes/view';
import { classroomHandlers } from '../classrooms/handlers';
import { waitingHandlers } from '../enrolments/waiting';
import { foreseeClosedDay } from '../holidays/closed-lessons';
import { holidayHandlers } from '../holidays/handlers';
import { holidayNoticeHandlers } from '../holidays/notice-handlers';
import { leaveHandlers } from '../leave/handlers';
import { suspensionHandlers } from '../leave/suspensions/handlers';
import type { SuspensionChange } from '../leave/suspensions/view';
import type { WhyAway } from '../scheduling/checks/away';
import { mindDuties } from '../scheduling/checks/duties-left';
import { schedulingHandlers } from '../scheduling/handlers';
import { seatHandlers } from '../seats/handlers';
import { termHandlers } from '../terms/handlers';
import { teachingExport } from './exported';
import { teachingRuleFields } from './rules';
import { attendanceTables, type AttendanceTables } from './tables/attendance';
import { classTables, type ClassTables } from './tables/classes';
import { enrolmentTables, type EnrolmentTables } from './tables/enrolments';
import { schedulingTables, type SchedulingTables } from './tables/scheduling';
import { seatTables, type SeatTables } from './tables/seats';
import { teachingWords } from './words';

declare module '@server/platform' {
  interface Tables
    extends AttendanceTables, ClassTables, EnrolmentTables, SchedulingTables, SeatTables {}
  interface Hooks {
    placeTaken(context: Context, studentId: string): Promise<void>;
    /** Once the enrolment has been written. */
    enrolled(context: Context, studentId: string, classId: string): Promise<void>;
    /** Once a student has left one class for another. */
    classChanged(
      context: Context,
      studentId: string,
      move: Record<'fromId' | 'toId', string>,
    ): Promise<void>;
    /** Once a suspension has been made, given another end or withdrawn. */
    suspensionChanged(context: Context, change: SuspensionChange): Promise<void>;
    /** Before a class's lessons are written. What it returns is run afterwards. */
    lessonsChanging(context: Context, classId: string): Promise<() => Promise<void>>;
    /** About lessons that have just been given their times. */
    lessonWarnings(
      context: Context,
      target: ClassRow,
      lessons: readonly (LessonTime & { number: number })[],
    ): Promise<string[]>;
    teachersAway(context: Context, teacherIds: string[]): Promise<WhyAway>;
  }
}

export const teachingArea = {
  routes: routesOf(teachingCalls, {
    classrooms: classroomHandlers,
    classes: classHandlers,
    calendars: calendarHandlers,
    scheduling: schedulingHandlers,
    terms: termHandlers,
    holidays: holidayHandlers,
    holidayNotices: holidayNoticeHandlers,
    classTeachers: classTeacherHandlers,
    attendance: attendanceHandlers,
    leave: leaveHandlers,
    comments: commentHandlers,
    waiting: waitingHandlers,
    seats: seatHandlers,
    suspensions: suspensionHandlers,
    classSheets: classSheetHandlers,
  }),
  menu: teachingMenu,
  tables: {
    ...attendanceTables,
    ...classTables,
    ...enrolmentTables,
    ...schedulingTables,
    ...seatTables,
  },
  words: teachingWords,
  exported: teachingExport,
  ruleFields: teachingRuleFields,
  hooks: { staffChanging: mindDuties, studentMoved: moveComments, lessonDated: foreseeClosedDay },
  demo: () => import('./demo'),
} satisfies Area;
