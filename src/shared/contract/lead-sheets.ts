import { leadSheet } from '../sheets/leads';
import { leads } from './leads';
import { sheetEndpoints } from './sheets';

export const leadSheets = sheetEndpoints(leads.list, 'lead', leadSheet);
