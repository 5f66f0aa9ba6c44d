import {
  every,
  follows,
  ofItsStudent,
  SHARED,
  type Stamps,
  type TableFacts,
} from '@server/platform';

export interface FeedbackTables {
  /** Written for families. A withdrawn one stays, empty, so that its version never starts again. */
  feedback: Stamps & {
    campusId: string;
    classId: string;
    classLessonId: string;
    /** Null for the whole class. */
    studentId: string | null;
    /** As the family is told it. */
    teacherName: string;
    text: string | null;
  };
  /** A child whom the teacher was told to keep out of a class's picture. Any other may be in it. */
  keptOut: { fileId: string; studentId: string };
}

export const feedbackTables: TableFacts<FeedbackTables> = {
  feedback: {
    owner: 'campus',
    underRules: every(ofItsStudent, follows('class', 'classId')),
    ofStudent: { label: '课后反馈', isErased: true },
  },
  keptOut: { ...SHARED, isUnlogged: true, ofStudent: {} },
};
