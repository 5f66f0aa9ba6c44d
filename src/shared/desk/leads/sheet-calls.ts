import { sheetEndpoints } from '@shared/platform';
import { leads } from './contract';
import { leadSheet } from './sheet';

export const leadSheets = sheetEndpoints(leads.list, 'lead', leadSheet);
