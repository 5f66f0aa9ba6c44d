import { sql } from 'kysely';
import {
  NOT_OFFERED,
  readPhone,
  uniqueFields,
  type UniqueField,
  type uniqueness,
} from '@shared/platform';
import { authorise } from '../access/caller';
import type { Handlers } from '../calls/handler';
import { hasRow } from '../db/queries/rows';
import { foldCase } from '../db/queries/search';
import type { Db, Tables } from '../db/tables';
import { Refusal } from '../http/refusal';
import type { RecordTable } from './writes';

interface UniqueColumn {
  table: RecordTable;
  column: string;
  /** The form's name for it. */
  field: string;
  label: string;
}

const columns: Record<UniqueField, UniqueColumn> = {
  username: { table: 'account', column: 'username', field: 'username', label: '登录账号' },
  phone: { table: 'account', column: 'phone', field: 'phone', label: '手机号' },
  email: { table: 'account', column: 'email', field: 'email', label: '邮箱' },
  work_no: { table: 'account', column: 'workNo', field: 'workNo', label: '工号' },
  role_code: { table: 'role', column: 'code', field: 'roleCode', label: '角色编码' },
  dict_code: { table: 'dictionary', column: 'code', field: 'dictCode', label: '字典编码' },
};

const nouns = { sys_user: 'user', sys_role: 'role', sys_dict: 'dict' } as const;

/** Whether a record other than `own` has these values. */
export function isTaken<Table extends RecordTable>(
  db: Db,
  table: Table,
  values: Partial<Tables[Table]>,
  own?: { id: string },
): Promise<boolean> {
  return hasRow(db, table, values, sql`id != ${own?.id ?? ''}`);
}

/** The same check, blind to case, answers a form as it is typed and guards the save. */
export async function requireFree(
  db: Db,
  name: UniqueField,
  value: string | null | undefined,
  ownId: string | null | undefined,
): Promise<void> {
  if (!value) return;
  const { table, column, field, label } = columns[name];
  const stored = name === 'phone' ? (readPhone(value) ?? value) : value;
  const holder = await db
    .selectFrom(table)
    .select('id')
    .where(sql`lower(${sql.ref(column)})`, '=', foldCase(stored))
    .where('id', '!=', ownId ?? '')
    .executeTakeFirst();
  if (holder) throw Refusal.at(field, `该${label}已被使用`);
}

export async function requireFreeDetails(
  db: Db,
  details: Partial<Record<'username' | 'phone' | 'email' | 'workNo', string | null>>,
  ownId?: string,
): Promise<void> {
  await requireFree(db, 'username', details.username, ownId);
  await requireFree(db, 'phone', details.phone, ownId);
  await requireFree(db, 'email', details.email, ownId);
  await requireFree(db, 'work_no', details.workNo, ownId);
}

export const uniquenessHandlers: Handlers<typeof uniqueness> = {
  check({ tableName, fieldName, fieldVal, dataId }, { db, caller }) {
    const noun = nouns[tableName];
    authorise(caller, [`${noun}:add`, `${noun}:edit`]);
    if (!uniqueFields[tableName].some((name) => name === fieldName)) throw new Refusal(NOT_OFFERED);
    return requireFree(db, fieldName, fieldVal, dataId);
  },
  checkUser: ({ fieldName, fieldVal, dataId }, { db }) =>
    requireFree(db, fieldName, fieldVal, dataId),
};
