import type { Fen } from '@shared/platform';
import type { Owners, Stamps } from '@server/platform';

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

export const seatOwners: Owners<SeatTables> = { seatLayout: 'campus', seat: 'campus' };
