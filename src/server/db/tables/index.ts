import type { Kysely } from 'kysely';
import { accessOwners, type AccessTables } from './access';
import { announcementOwners, type AnnouncementTables } from './announcements';
import type { Owners } from './columns';
import { fileOwners, type FileTables } from './files';
import { frameOwners, type FrameTables } from './frame';
import { moneyOwners, type MoneyTables } from './money';
import { staffOwners, type StaffTables } from './staff';
import { teachingOwners, type TeachingTables } from './teaching';

export type { Flag, NameKeys, Owner, Stamps } from './columns';

export interface Tables
  extends
    FrameTables,
    StaffTables,
    AccessTables,
    TeachingTables,
    MoneyTables,
    AnnouncementTables,
    FileTables {}

export const owners: Owners<Tables> = {
  ...frameOwners,
  ...staffOwners,
  ...accessOwners,
  ...teachingOwners,
  ...moneyOwners,
  ...fileOwners,
  ...announcementOwners,
};

export type Db = Kysely<Tables>;
