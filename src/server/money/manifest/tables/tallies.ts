// Running totals, which triggers keep in step with the ledgers. No code writes them.
import type { Fen } from '@shared/platform';
import type { ChargeStatus, PostingKind } from '@shared/money';
import { follows, UNRULED, type TableFacts } from '@server/platform';

interface CampusDay {
  campusId: string;
  businessDay: string;
  amount: Fen;
}

export interface TallyTables {
  chargeTally: {
    chargeId: string;
    campusId: string;
    status: ChargeStatus;
    /** Of the price, whether or not the charge is still open. */
    unpaid: Fen;
    /** Paid in and not yet used, refunded or carried out. */
    held: Fen;
    /** These two are sizes. */
    lessonsLeft: number;
    cancelled: number;
    /** The latest business day on which either ledger moved it. */
    lastDay: string;
    /** All that is still to be paid, where it is above zero. */
    arrears: Fen;
  };
  /** `otherCampusId` is empty where a posting's is null. */
  postingDay: CampusDay & { kind: PostingKind; otherCampusId: string };
  lessonUseDay: CampusDay & { lessons: number };
}

export const tallyTables: TableFacts<TallyTables> = {
  chargeTally: {
    owner: 'campus',
    underRules: follows('charge', 'chargeId'),
    isUnlogged: true,
    isDerived: true,
  },
  postingDay: { ...UNRULED, isDerived: true },
  lessonUseDay: { ...UNRULED, isDerived: true },
};
