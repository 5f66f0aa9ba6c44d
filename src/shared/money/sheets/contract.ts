import { exportEndpoints, importEndpoints } from '@shared/platform';
import { charges } from '../charges/contract';
import { refunds } from '../refunds/contract';
import { openingSheet, refundSheet } from './definitions';

export const refundSheets = exportEndpoints(refunds.list, 'refund:export', refundSheet);

/** Opening balances become charges, but come in by a door of their own. */
export const openingSheets = importEndpoints(
  { ...charges.list, path: '/edu/openingBalance/list' },
  'charge:opening',
  openingSheet,
);
