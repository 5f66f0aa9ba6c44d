import type { Owners, Stamps } from '@server/platform';

export interface StudentCareTables {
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
  /** The id that a duplicate had, under which the log still knows the child. */
  mergedStudent: { id: string; studentId: string };
  /** A phone that a merge passed over, which still identifies the family. */
  otherPhone: { id: string; studentId: string; phone: string };
  /** A record that anonymising covered, so that a restore can erase it again. */
  erasure: { recordId: string; tableName: 'student' | 'lead'; createTime: string };
}

export const studentCareOwners: Owners<StudentCareTables> = {
  suspension: 'campus',
  mergedStudent: 'global',
  otherPhone: 'global',
  erasure: 'global',
};
