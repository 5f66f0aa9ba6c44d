import type { Owners } from './columns';

export interface LeadTables {}

export const leadOwners: Owners<LeadTables> = {};
