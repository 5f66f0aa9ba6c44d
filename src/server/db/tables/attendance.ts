import type { Owners } from './columns';

export interface AttendanceTables {}

export const attendanceOwners: Owners<AttendanceTables> = {};
