import type { Owners } from './columns';

export interface FileTables {
  file: { id: string; campusId: string; name: string };
}

export const fileOwners: Owners<FileTables> = { file: 'campus' };
