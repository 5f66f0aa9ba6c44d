import type { Owners } from './columns';

export interface DayCloseTables {
  dayClose: { id: string; campusId: string; day: string; closerId: string; createTime: string };
}

export const dayCloseOwners: Owners<DayCloseTables> = { dayClose: 'campus' };
