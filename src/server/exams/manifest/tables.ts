import type { Fen } from '@shared/platform';
import {
  follows,
  SHARED,
  UNRULED,
  type Flag,
  type NameKeys,
  type Stamps,
  type TableFacts,
} from '@server/platform';

type OfExamAndCampus = Stamps & { examId: string; campusId: string };

/** Scores are in hundredths of a point. Awards are never stored: they follow from the totals. */
interface ExamTables {
  exam: Stamps &
    NameKeys & {
      name: string;
      courseId: string;
      day: string;
      type: number;
      sitting: string;
      fullMark: number;
      maxExtraScore: number;
      /** The last day on which campuses may sign up. */
      deadline: string;
      remark: string | null;
      /** Awards, merit levels, prizes and materials, which are only ever read and written whole. */
      schemeJson: string;
      publishTime: string | null;
      withdrawReason: string | null;
      /** What its certificates' numbers begin with, from the first publication on. */
      certificateStem: string | null;
    };
  /** Made with a campus's first candidate, or with its address. */
  examCampus: OfExamAndCampus & {
    receiver: string | null;
    phone: string | null;
    province: string | null;
    city: string | null;
    district: string | null;
    street: string | null;
    postcode: string | null;
    source: string | null;
    praiseCount: number;
    isAddedToMerit: Flag;
    /** Null where the candidates are not split into rooms. */
    roomSize: number | null;
    examTime: string | null;
    ticketNotice: string | null;
  };
  candidate: OfExamAndCampus & {
    studentId: string;
    classId: string | null;
    candidateNumber: string;
    gradeState: number;
    score: number | null;
    extraScore: number | null;
    /** Their sum, kept so that it can be indexed. */
    total: number | null;
    correctionReason: string | null;
    room: number | null;
    seat: number | null;
  };
  irregularity: OfExamAndCampus & { items: string; informTime: string | null; isGenerated: Flag };
  /** One parcel, with what was in it and where it went. */
  examMail: OfExamAndCampus & {
    trackingNumber: string;
    company: string | null;
    mailTime: string;
    payType: number | null;
    postage: Fen | null;
    /** Its prizes. */
    parcelJson: string;
    praiseCount: number;
    receiver: string | null;
    phone: string | null;
    address: string | null;
    postcode: string | null;
  };
}

declare module '@server/platform' {
  interface Tables extends ExamTables {}
}

export const examTables: TableFacts<ExamTables> = {
  exam: { ...SHARED, named: ['考试', 'name'] },
  examCampus: UNRULED,
  candidate: {
    owner: 'campus',
    underRules: follows('student', 'studentId'),
    ofStudent: { label: '考试', blanked: ['correctionReason'] },
  },
  irregularity: UNRULED,
  examMail: UNRULED,
};
