import type { Owners } from './columns';

export interface StudentCareTables {}

export const studentCareOwners: Owners<StudentCareTables> = {};
