import { SHARED, type Stamps, type TableFacts } from '@server/platform';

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
export const studyTables: TableFacts<StudyTables> = {
  courseCode: { ...SHARED, named: ['教材码', 'code'], ofStudent: { label: '教材码' } },
  studentLink: { ...SHARED, ofStudent: { isErased: true } },
};
