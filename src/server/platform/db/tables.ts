// Times are `YYYY-MM-DD HH:mm:ss` and dates `YYYY-MM-DD`, in Asia/Shanghai. Money is in fen.
import type { Kysely } from 'kysely';

export type Flag = 0 | 1;

export interface Stamps {
  id: string;
  version: number;
  createBy: string;
  createTime: string;
  updateBy: string | null;
  updateTime: string | null;
}

/** Each area's manifest adds its own. */
export interface Tables {}

export type TableName = keyof Tables;

export type Db = Kysely<Tables>;

declare const isUnruled: unique symbol;

/** A handle that no data rule narrows. A balance, or a check that must count every row, asks for one. */
export type UnruledDb = Db & { readonly [isUnruled]: true };
