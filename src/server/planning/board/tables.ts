import { DAY_MS } from '@shared/platform';
import { follows, type TableFacts } from '@server/platform';

interface BoardTables {
  /** What it takes to undo one move. */
  boardMove: {
    id: string;
    campusId: string;
    classId: string;
    /** JSON: each an `Arrangement`. */
    before: string;
    after: string;
    createTime: string;
  };
}

declare module '@server/platform' {
  interface Tables extends BoardTables {}
}

export const boardTables: TableFacts<BoardTables> = {
  boardMove: { owner: 'campus', underRules: follows('class', 'classId'), life: { ms: DAY_MS } },
};
