import { DAY_MS, type Fen } from '@shared/platform';
import type { DeedKind, EntryState } from '@shared/desk';
import { ofItsStudent, UNRULED, type Flag, type Stamps, type TableFacts } from '@server/platform';

interface OfflineTables {
  offlinePass: {
    /** The hash of its secret. */
    id: string;
    campusId: string;
    userId: string;
    deskName: string;
    takesMoney: Flag;
    createTime: string;
    /** With the rest, from the desk's latest report. */
    heardTime: string;
    copyUntil: string | null;
    pendingCount: number;
    pendingAmount: Fen;
  };
  /** Kept for good, since it is what makes a second delivery do nothing. */
  offlineEntry: Stamps & {
    entryId: string;
    campusId: string;
    studentId: string | null;
    /** As the desk had it, for as long as no record may. */
    childName: string | null;
    kind: DeedKind;
    summary: string;
    /** JSON, while it is held. */
    deed: string | null;
    amount: Fen | null;
    payMethod: string | null;
    slipNo: string | null;
    time: string;
    deskName: string;
    authorId: string | null;
    authorName: string;
    state: EntryState;
    reason: string | null;
    note: string | null;
    settlerName: string | null;
    receiptId: string | null;
  };
}

declare module '@server/platform' {
  interface Tables extends OfflineTables {}
}

export const offlineTables: TableFacts<OfflineTables> = {
  offlinePass: { ...UNRULED, isUnlogged: true, life: { ms: 60 * DAY_MS } },
  offlineEntry: {
    owner: 'campus',
    underRules: ofItsStudent,
    named: ['离线记录', 'summary'],
    ofStudent: { blanked: ['childName'], redacted: ['summary', 'deed', 'reason', 'note'] },
  },
};
