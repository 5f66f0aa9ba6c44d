import { chargeSheets, openingSheets } from '@shared/money';
import { bookings } from '../bookings/contract';
import { oneToOne } from '../bookings/one-to-one';
import { checkout } from '../checkout';
import { classMoves } from '../class-moves/contract';
import { history } from '../history/contract';
import { pastAttendanceSheets, pastPaymentSheets } from '../history/sheets';
import { leadChats } from '../lead-chats';
import { leads } from '../leads/contract';
import { leadSheets } from '../leads/sheet-calls';
import { renewals } from '../renewal';
import { offline } from '../offline/contract';
import { checkIn, trialCheckIn } from '../roll-calls/check-in';
import { rollCalls } from '../roll-calls/contract';
import { enrolments } from '../sign-up';
import { trials } from '../trials';
import type { deskMenu } from './menu';

declare module '@shared/platform' {
  interface Areas {
    desk: { menu: typeof deskMenu; topics: 'lead' | 'offline' };
  }
}

export const deskCalls = {
  enrolments,
  checkout,
  renewals,
  rollCalls,
  checkIn,
  trialCheckIn,
  offline,
  bookings,
  oneToOne,
  classMoves,
  leads,
  leadChats,
  trials,
  leadSheets,
  openingSheets,
  chargeSheets,
  history,
  pastAttendanceSheets,
  pastPaymentSheets,
};
