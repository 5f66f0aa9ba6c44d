// What staff call each column in the log. One that no area names is internal, and is not shown.
import type { Labels } from '@shared/platform';
import type { TableName } from '../db/tables';

/** No table: the change under which an export is logged. */
export const EXPORT_TABLE = 'export';

export interface Term {
  label: string;
  isMoney?: boolean;
  codes?: Labels;
  /** Its values are ids of this table, which is `named`. */
  of?: TableName;
  /** It holds several values, which this gives by their own labels. */
  parts?: (stored: string) => Record<string, string>;
}

/** By `column`, or by `table.column` where one name has two meanings. */
export type Words = Record<string, Term>;

export const inYuan = (label: string): Term => ({ label, isMoney: true });
// Kept in hundredths, like money.
export const inPoints = (label: string): Term => inYuan(label);
export const plainly = (words: Record<string, string>): Words =>
  Object.fromEntries(Object.entries(words).map(([column, label]) => [column, { label }]));
