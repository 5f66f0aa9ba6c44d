import { platformCalls, platformMenu } from '@shared/platform';
import { dataRuleHandlers } from '../access/data-rules/handlers';
import { routesOf, type Area } from '../areas/manifest';
import { dictionaryHandlers, dictionaryItemHandlers } from '../dictionaries/handlers';
import { fileHandlers } from '../files/handlers';
import { organisationHandlers } from '../organisation/handlers';
import { clockHandlers } from '../premises/clock/handlers';
import { uniquenessHandlers } from '../records/unique';
import { importJobHandlers } from '../sheets/import-jobs';
import { platformExport } from './exported';
import { dictionarySources } from './lookups';
import { accessTables, type AccessTables } from './tables/access';
import { fileTables, type FileTables } from './tables/files';
import { frameTables, type FrameTables } from './tables/frame';
import { staffTables, type StaffTables } from './tables/staff';
import { platformWords } from './words';

declare module '../db/tables' {
  interface Tables extends AccessTables, FileTables, FrameTables, StaffTables {}
}

export const platformArea = {
  routes: routesOf(platformCalls, {
    organisation: organisationHandlers,
    dictionaries: dictionaryHandlers,
    dictionaryItems: dictionaryItemHandlers,
    uniqueness: uniquenessHandlers,
    dataRules: dataRuleHandlers,
    clock: clockHandlers,
    files: fileHandlers,
    imports: importJobHandlers,
  }),
  menu: platformMenu,
  tables: { ...accessTables, ...fileTables, ...frameTables, ...staffTables },
  words: platformWords,
  exported: platformExport,
  lookups: dictionarySources,
} satisfies Area;
