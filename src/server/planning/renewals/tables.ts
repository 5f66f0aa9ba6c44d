import { menuLabels } from '@shared/admin';
import { intentions, leavingReasons, type Intention, type LeavingReason } from '@shared/planning';
import {
  every,
  follows,
  plainly,
  UNRULED,
  type Flag,
  type Stamps,
  type TableFacts,
  type Words,
} from '@server/platform';

interface RenewalTables {
  /** What has been asked and answered about a child and next term's class. Whether they renewed is never stored. */
  renewal: Stamps & {
    campusId: string;
    classId: string;
    studentId: string;
    inviteTime: string | null;
    intention: Intention | null;
    reason: LeavingReason | null;
    note: string | null;
    isFromFamily: Flag;
  };
}

declare module '@server/platform' {
  interface Tables extends RenewalTables {}
}

export const renewalTables: TableFacts<RenewalTables> = {
  renewal: {
    ...UNRULED,
    ofStudent: { label: '续班意向', blanked: ['note'] },
    inLog: every(follows('student', 'studentId'), follows('class', 'classId')),
  },
};

export const renewalWords: Words = {
  ...plainly({ inviteTime: '邀请时间', 'renewal.note': '说明' }),
  'renewal.intention': { label: '续班意向', codes: intentions },
  'renewal.reason': { label: '不续的原因', codes: leavingReasons },
  'renewal.isFromFamily': { label: '家长自己答复', codes: menuLabels.flag },
};
