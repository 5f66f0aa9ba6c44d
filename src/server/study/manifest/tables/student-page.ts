import type { Owners, Stamps } from '@server/platform';

export interface StudyTables {
  courseCode: Stamps & {
    courseId: string;
    code: string;
    /** Unique among all courses, since a student types the code alone. */
    codeKey: string;
    active: number;
    studentId: string | null;
    redeemTime: string | null;
  };
  studentLink: Stamps & { studentId: string; tokenHash: string };
}

/** Staff reach the student of either only through `student`, which has its own limits. */
export const studyOwners: Owners<StudyTables> = { courseCode: 'global', studentLink: 'global' };
