import { exportEndpoints, importEndpoints } from '@shared/platform';
import { products } from '../catalogue/products';
import { stock } from '../catalogue/stock';
import { charges } from '../charges/contract';
import { orders } from '../orders/contract';
import { refunds } from '../refunds/contract';
import { productSheet, stockMoveSheet, stockSheet } from './catalogue';
import { orderSheet, refundSheet } from './definitions';
import { openingSheet } from './opening';

export const refundSheets = exportEndpoints(refunds.list, 'refund:export', refundSheet);

/** Opening balances become charges, but come in by a door of their own. */
export const openingSheets = importEndpoints(
  { ...charges.list, path: '/edu/openingBalance/list' },
  'charge:opening',
  openingSheet,
);

export const orderSheets = exportEndpoints(orders.list, 'charge:export', orderSheet);
export const productSheets = exportEndpoints(products.list, 'product:export', productSheet);
export const stockSheets = exportEndpoints(stock.list, 'stock:export', stockSheet);
export const stockMoveSheets = exportEndpoints(stock.moves, 'stock:export', stockMoveSheet);
