import type { Mark } from '@shared/desk';
import type { Flag, Owners, Stamps } from '@server/platform';

export interface AttendanceTables {
  rollCall: Stamps & {
    campusId: string;
    classLessonId: string;
    /** The setting as it was when the roll was first called, which its corrections follow too. */
    absenceUsesLesson: Flag;
  };
  /** One student on one roll call. */
  attendance: {
    campusId: string;
    classLessonId: string;
    studentId: string;
    /** With `number`, the lesson that it counts for: a guest's is the one being made up. */
    classId: string;
    number: number;
    isGuest: Flag;
    mark: Mark;
    /** That of the charge next in line when the student was first marked. */
    chargeMode: number;
    usesLesson: Flag;
  };
  /** A lesson missed or to be missed: leave asked for, or a mark of leave or absent. */
  absence: Stamps & {
    campusId: string;
    classLessonId: string;
    studentId: string;
    /** The absence lapses while its lesson is on any other day. */
    day: string;
    isRequested: Flag;
    reason: string | null;
    makeUpLessonId: string | null;
  };
  comment: Stamps & { campusId: string; studentId: string; authorId: string; remark: string };
}

export const attendanceOwners: Owners<AttendanceTables> = {
  rollCall: 'campus',
  attendance: 'campus',
  absence: 'campus',
  comment: 'campus',
};
