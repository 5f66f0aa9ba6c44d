import type { Owners, Stamps } from '@server/platform';

export interface EnrolmentTables {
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
  /** A place in the queue for a full class. */
  waiting: Stamps & { campusId: string; classId: string; studentId: string; remark: string | null };
}

export const enrolmentOwners: Owners<EnrolmentTables> = { enrolment: 'campus', waiting: 'campus' };
