import { DAY_MS } from '@shared/platform';
import { ofLoggedRecord } from '../../access/data-rules/narrowings';
import { SHARED, UNRULED, type TableFacts } from '../../areas/table-facts';
import type { Flag, Stamps } from '../../db/tables';

export interface FrameTables {
  migration: { version: number };
  setting: { name: string; value: string };
  counter: { name: string; value: number };
  /** A restore. `series` marks the numbers given after it, where those given before it are unknown. */
  restoration: {
    id: string;
    backupTime: string;
    series: string | null;
    place: number;
    createTime: string;
  };
  request: {
    userId: string;
    requestId: string;
    fingerprint: string;
    answer: string;
    createTime: string;
  };
  /** In the database, so that any process of a server can report on it or cancel it. */
  importJob: {
    userId: string;
    jobId: string;
    total: number;
    done: number;
    isCancelled: Flag;
    /** Its last sign of life; null until its file has arrived. */
    aliveTime: string | null;
    /** JSON: an `ImportEnding`. */
    ending: string | null;
    createTime: string;
  };
  audit: {
    id: string;
    userId: string | null;
    campusId: string | null;
    address: string;
    path: string;
    summary: string;
    input: string;
    createTime: string;
  };
  /** One for each record that a command touched, filed under that record's campus. */
  auditChange: {
    id: string;
    auditId: string;
    campusId: string | null;
    tableName: string;
    recordId: string;
    before: string;
    after: string;
  };
  dictionary: Stamps & { code: string; name: string; description: string | null };
  dictionaryItem: Stamps & {
    dictionaryId: string;
    value: string;
    text: string;
    sortNo: number;
    status: number;
  };
}

export const frameTables: TableFacts<FrameTables> = {
  migration: SHARED,
  setting: SHARED,
  counter: SHARED,
  restoration: { ...SHARED, named: ['备份', 'backupTime'] },
  // Far longer than any form stays open; the answers hold personal data, so they are not kept forever.
  request: { ...SHARED, life: { ms: 30 * DAY_MS, restarts: true } },
  importJob: { ...SHARED, life: { ms: DAY_MS, restarts: true } },
  audit: UNRULED,
  auditChange: { owner: 'campus', underRules: ofLoggedRecord },
  dictionary: { ...SHARED, named: ['字典', 'name'] },
  dictionaryItem: { ...SHARED, named: ['字典项', 'text'] },
};
