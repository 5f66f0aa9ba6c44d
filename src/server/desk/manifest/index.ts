import { deskCalls, deskMenu, leadSheet } from '@shared/desk';
import { routesOf, type Area } from '@server/platform';
import { bookingHandlers } from '../bookings/handlers';
import { oneToOneHandlers } from '../bookings/one-to-one';
import { foreseeStranded, unpaidBookingsAt } from '../bookings/outlook';
import { chargeSheetHandlers } from '../charge-sheets/handlers';
import { classMoveHandlers } from '../class-moves/handlers';
import {
  historyHandlers,
  pastAttendanceSheetHandlers,
  pastPaymentSheetHandlers,
} from '../history/handlers';
import { leadChatHandlers } from '../lead-chats/handlers';
import { leadHandlers } from '../leads/handlers';
import { leadSheetHandlers } from '../leads/sheets';
import { winLeads } from '../leads/win';
import { offlineHandlers } from '../offline/handlers';
import { moneyUnbooked } from '../offline/passes';
import { offlineTables } from '../offline/tables';
import { openingSheetHandlers } from '../opening-balances/importer';
import { checkInHandlers } from '../roll-calls/arrivals/handlers';
import { trialCheckInHandlers } from '../roll-calls/arrivals/trials';
import { rollCallHandlers } from '../roll-calls/handlers';
import { addOrder } from '../sign-up/checkout';
import { enrolmentHandlers } from '../sign-up/handlers';
import { proposeRenewal } from '../sign-up/renewal/propose';
import { mindPacks } from '../suspensions/packs';
import { trialHandlers } from '../trials/handlers';
import { deskExport } from './exported';
import { doorTables, historyTables, leadTables, openingTables } from './tables';
import { deskWords } from './words';

export const deskArea = {
  routes: routesOf(deskCalls, {
    enrolments: enrolmentHandlers,
    checkout: { add: addOrder },
    renewals: { propose: proposeRenewal },
    rollCalls: rollCallHandlers,
    checkIn: checkInHandlers,
    trialCheckIn: trialCheckInHandlers,
    offline: offlineHandlers,
    bookings: bookingHandlers,
    oneToOne: oneToOneHandlers,
    classMoves: classMoveHandlers,
    leads: leadHandlers,
    leadChats: leadChatHandlers,
    trials: trialHandlers,
    leadSheets: leadSheetHandlers,
    openingSheets: openingSheetHandlers,
    chargeSheets: chargeSheetHandlers,
    history: historyHandlers,
    pastAttendanceSheets: pastAttendanceSheetHandlers,
    pastPaymentSheets: pastPaymentSheetHandlers,
  }),
  menu: deskMenu,
  tables: { ...leadTables, ...openingTables, ...historyTables, ...doorTables, ...offlineTables },
  words: deskWords,
  exported: deskExport,
  hooks: {
    ownColumnsOf: (owner) => Promise.resolve(owner === 'lead' ? leadSheet.columns : []),
    placeTaken: winLeads,
    lessonWarnings: unpaidBookingsAt,
    suspensionChanged: mindPacks,
    chargeCut: foreseeStranded,
    moneyUnbooked,
  },
  demo: () => import('./demo'),
} satisfies Area;
