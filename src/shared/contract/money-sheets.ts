import { openingSheet, refundSheet } from '../sheets/money';
import { charges } from './charges';
import { refunds } from './refunds';
import { exportEndpoints, importEndpoints } from './sheets';

export const refundSheets = exportEndpoints(refunds.list, 'refund:export', refundSheet);

/** Opening balances become charges, but come in by a door of their own. */
export const openingSheets = importEndpoints(
  { ...charges.list, path: '/edu/openingBalance/list' },
  'charge:opening',
  openingSheet,
);
