import type { Fen } from '@shared/platform';
import { UNRULED, type Stamps, type TableFacts } from '@server/platform';

export interface SeatTables {
  seatLayout: Stamps & {
    campusId: string;
    name: string;
    price: Fen;
    width: number;
    height: number;
  };
  seat: {
    id: string;
    campusId: string;
    layoutId: string;
    x: number;
    y: number;
    rowNumber: number;
    columnNumber: number;
    type: number;
    pairId: string | null;
  };
}

export const seatTables: TableFacts<SeatTables> = {
  seatLayout: { ...UNRULED, named: ['座位布局', 'name'] },
  seat: UNRULED,
};
