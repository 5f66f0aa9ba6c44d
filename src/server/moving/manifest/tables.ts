import { DAY_MS } from '@shared/platform';
import type { SheetKind } from '@shared/moving';
import { SHARED, type Stamps, type TableFacts } from '@server/platform';

/** Long enough to come back to after a holiday. They are copies of children's data, so no longer. */
const SHEET_LIFE_MS = 30 * DAY_MS;

interface MovingTables {
  /** At most one has no `endTime`. */
  moveIn: Stamps & {
    /** JSON, like `proof`. */
    answers: string;
    proof: string | null;
    bookTime: string | null;
    endTime: string | null;
  };
  moveInSheet: {
    id: string;
    moveInId: string;
    fileName: string;
    /** JSON, like `settings`. */
    grid: string;
    settings: string;
    createTime: string;
  };
  /** A record that a move added. */
  moveInRecord: { moveInId: string; tableName: string; recordId: string };
  /** How the user has had a sheet with these headings read. */
  sheetMemory: {
    headings: string;
    kind: SheetKind;
    /** JSON: pairs of a heading and its input. */
    inputs: string;
    createTime: string;
  };
}

declare module '@server/platform' {
  interface Tables extends MovingTables {}
}

/** Only head office has calls that read them. */
export const movingTables: TableFacts<MovingTables> = {
  moveIn: { ...SHARED, named: ['迁入', 'createTime'] },
  moveInSheet: { ...SHARED, life: { ms: SHEET_LIFE_MS, restarts: true } },
  moveInRecord: SHARED,
  sheetMemory: SHARED,
};
