import { UNRULED, type Stamps, type TableFacts } from '@server/platform';
import { ofPlace } from '../rules';

export interface EnrolmentTables {
  /** Days on which a student keeps a place but is not on its rolls. Both ends count. */
  suspension: Stamps & {
    campusId: string;
    enrolmentId: string;
    classId: string;
    studentId: string;
    firstDay: string;
    /** Null until somebody knows when the student is coming back. */
    lastDay: string | null;
    reason: string;
  };
  enrolment: Stamps & {
    campusId: string;
    classId: string;
    studentId: string;
    /** Null while the student holds a place in the class. */
    leaveTime: string | null;
    /** Counts only while its layout is that of the class's room. Null once the student has left. */
    seatId: string | null;
    leaveReason: string | null;
    /** Set when the student left by changing class. */
    nextEnrolmentId: string | null;
  };
  /** Kept from other students until its last day has passed, and gone once the student takes it. */
  heldPlace: Stamps & {
    campusId: string;
    classId: string;
    studentId: string;
    lastDay: string;
    /** By number, so that it outlasts a change of room or layout. */
    seatRow: number | null;
    seatColumn: number | null;
  };
  /** A place in the queue for a full class. */
  waiting: Stamps & { campusId: string; classId: string; studentId: string; remark: string | null };
}

export const enrolmentTables: TableFacts<EnrolmentTables> = {
  suspension: { ...UNRULED, ofStudent: { label: '停课', blanked: ['reason'] }, inLog: ofPlace },
  // Head counts are made of these, and they name nobody.
  enrolment: { ...UNRULED, ofStudent: { label: '报名', blanked: ['leaveReason'] }, inLog: ofPlace },
  heldPlace: { ...UNRULED, ofStudent: { label: '保留名额', isErased: true }, inLog: ofPlace },
  waiting: { ...UNRULED, ofStudent: { label: '候补', isErased: true }, inLog: ofPlace },
};
