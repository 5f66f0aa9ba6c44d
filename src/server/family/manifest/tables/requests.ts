import type { FamilyRequestKind, FamilyRequestStatus } from '@shared/family';
import { every, followsIfAny, ofItsStudent, type Stamps, type TableFacts } from '@server/platform';

export interface RequestTables {
  familyRequest: Stamps & {
    campusId: string;
    studentId: string;
    /** The guardian, like the class, lesson, absence and charge below, may since have gone. */
    guardianId: string;
    askerName: string;
    kind: FamilyRequestKind;
    /** JSON, as `wishes` has it for the kind. */
    wish: string;
    matter: string;
    summary: string;
    particulars: string | null;
    note: string | null;
    classId: string | null;
    classLessonId: string | null;
    /** The lesson's day and time when it was asked about. */
    lessonTime: string | null;
    absenceId: string | null;
    chargeId: string | null;
    /** Null if it was done at once. */
    whyDesk: string | null;
    /** Read it through `familyRequestView`, which knows when events have ended one that is pending. */
    status: FamilyRequestStatus;
    answer: string | null;
    answerTime: string | null;
    deciderId: string | null;
  };
}

export const requestTables: TableFacts<RequestTables> = {
  familyRequest: {
    owner: 'campus',
    underRules: every(ofItsStudent, followsIfAny('class', 'classId')),
    named: ['家长申请', 'summary'],
    // A sibling's may mention the child.
    ofStudent: { label: '家长申请', isErased: true, redacted: ['note', 'answer'] },
  },
};
