// What the export of everything makes of an area's tables. A column that the log has a word for needs nothing here.
import type { RawBuilder } from 'kysely';
import type { Permission } from '@shared/platform';
import type { Caller } from '../access/caller';
import type { TableName, Tables } from '../db/tables';
import { plainTextOf } from '../records/rich-text';
import { areas, factsOf } from './installed';
import type { Term } from './words';

export type Stored = string | number | null | undefined;
export type StoredRow = Record<string, Stored>;

/** A value, and how it is to be read. */
export type Detail = [heading: Heading, value: Stored];

export interface Heading extends Term {
  /** Read in place of the column. */
  from?: RawBuilder<unknown>;
  /** It holds several values, which are written one to a line. */
  details?: (stored: string, row: StoredRow, caller: Caller) => Detail[];
}

export interface Withheld {
  reason: string;
}

export type ColumnExport = string | Heading | Withheld;

export interface TableExport<Column extends string = string> {
  /** By default what the log or a merge calls its rows. */
  title?: string;
  /** In place of its area's. */
  needs?: Permission;
  columns?: Partial<Record<Column, ColumnExport>>;
  /** What other tables call a row. By default the column by which it is `named`. */
  knownBy?: Column[];
  /** For a table with no `id`: its primary key, without which it is slow to read. */
  key?: Column[];
  /** Of a table that mixes records with what is withheld. */
  isKept?: (row: StoredRow) => boolean;
}

export interface AreaExport {
  folder: string;
  /** The right that its tables take, besides that of exporting everything. */
  needs?: Permission;
  /** For a column of that name in any table, where the log has no word or another one. */
  columns?: Record<string, ColumnExport>;
  tables?: { [Table in TableName]?: TableExport<keyof Tables[Table] & string> | Withheld };
}

export const withheld = {
  secret: { reason: '密码、密钥和登录凭据' },
  derived: { reason: '可以由其他记录算出，或已列在别处' },
  working: { reason: '系统运行时自用，不是业务记录' },
} as const satisfies Record<string, Withheld>;

export const isWithheld = (declared: object): declared is Withheld => 'reason' in declared;

export function exportOf(table: string): TableExport | Withheld {
  const [declared] = areas().flatMap(
    ({ exported }) => exported?.tables?.[table as TableName] ?? [],
  );
  return declared ?? (factsOf(table)?.isDerived ? withheld.derived : {});
}

export function titleOf(table: string): string | undefined {
  const [declared, facts] = [exportOf(table), factsOf(table)];
  const own = isWithheld(declared) ? undefined : declared.title;
  return own ?? facts?.named?.[0] ?? facts?.ofStudent?.label;
}

/** Whatever its manifest says, a column of such a name never leaves. */
export const isSecret = (column: string): boolean => /hash|secret|token|password/i.test(column);

export const yesOrNo = (label: string): Heading => ({ label, codes: { 0: '否', 1: '是' } });

export const naming = (label: string, of: TableName): Heading => ({ label, of });

/** A column of JSON. */
export const listing = <Parsed>(label: string, details: (parsed: Parsed) => Detail[]): Heading => ({
  label,
  details: (stored) => details(JSON.parse(stored) as Parsed),
});

export const line = (label: string, value: Stored): Detail => [{ label }, value];

/** A column of HTML. Its pictures are named by their paths, which the list of files has too. */
export const richText = (label: string): Heading => ({
  label,
  details: (html) => [
    line('', plainTextOf(html)),
    ...[...html.matchAll(/<img[^>]* src="([^"]+)"/g)].map(([, source]) => line('图片', source)),
  ],
});
