import { closureWays, type ClosureWay } from '@shared/planning';
import {
  every,
  followsIfAny,
  ofItsStudent,
  plainly,
  UNRULED,
  type Stamps,
  type TableFacts,
  type Words,
} from '@server/platform';

interface ClosureTables {
  /** One campus's. Its id is also the `batchId` of its WeChat messages. */
  closure: Stamps & {
    campusId: string;
    startDate: string;
    endDate: string;
    reason: string;
    way: ClosureWay;
    makeUpDate: string | null;
    lessonCount: number;
  };
  /** What one family is to know of it: a student's, or that of a child who was to try a lesson. */
  closureNotice: {
    id: string;
    campusId: string;
    closureId: string;
    studentId: string | null;
    leadId: string | null;
    /** Null once the class is gone. */
    classId: string | null;
    text: string;
    /** Null if WeChat was asked to pass it on. */
    whyUnsent: string | null;
    callTime: string | null;
  };
}

declare module '@server/platform' {
  interface Tables extends ClosureTables {}
}

export const closureTables: TableFacts<ClosureTables> = {
  closure: { ...UNRULED, named: ['临时停课', 'reason'] },
  closureNotice: {
    owner: 'campus',
    underRules: every(
      ofItsStudent,
      followsIfAny('lead', 'leadId'),
      followsIfAny('class', 'classId'),
    ),
    ofStudent: { label: '停课通知', isErased: true },
  },
};

export const closureWords: Words = {
  ...plainly({
    'closure.startDate': '开始日期',
    'closure.endDate': '结束日期',
    'closure.reason': '原因',
    'closure.makeUpDate': '补课日期',
    'closure.lessonCount': '停课节数',
  }),
  'closure.way': { label: '处理办法', codes: closureWays },
};
