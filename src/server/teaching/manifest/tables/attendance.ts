import type { Mark } from '@shared/teaching';
import { every, follows, UNRULED, type Flag, type Stamps, type TableFacts } from '@server/platform';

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
    /** These two are set where staff have overruled the class's 课时, or the order of use. */
    units: number | null;
    payerId: string | null;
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
  /** A student is due at one lesson without a place in its class. It stays once the roll is called. */
  booking: Stamps & { campusId: string; classLessonId: string; studentId: string };
  comment: Stamps & { campusId: string; studentId: string; authorId: string; remark: string };
}

const ofPupil = follows('student', 'studentId');
const ofLesson = follows('classLesson', 'classLessonId');

export const attendanceTables: TableFacts<AttendanceTables> = {
  rollCall: { ...UNRULED, inLog: ofLesson },
  attendance: { ...UNRULED, ofStudent: { label: '考勤' } },
  absence: {
    ...UNRULED,
    ofStudent: { label: '请假与缺勤', blanked: ['reason'] },
    inLog: every(ofPupil, ofLesson),
  },
  // Whole, so that a lesson's head count stays true.
  booking: { ...UNRULED, ofStudent: { label: '约课' }, inLog: every(ofPupil, ofLesson) },
  comment: { ...UNRULED, ofStudent: { label: '教师评价', isErased: true }, inLog: ofPupil },
};
