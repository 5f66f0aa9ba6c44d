// What a restore must not undo: who may get in, and whose data has been erased.
import { headOfficeOf, type Committed, type Db, type Tables } from '@server/platform';
import { readBackupSettings } from '../settings';

const RECORDS = ['account', 'role', 'dataRule', 'service', 'studentLink', 'familyLink'] as const;
const LINKS = ['accountRole', 'accountDepartment', 'rolePermission', 'roleDataRule'] as const;
const TABLES = [
  ...RECORDS,
  ...LINKS,
  'linkRevocation',
  'wechatBinding',
  'erasure',
  'restoration',
] as const;

export interface Promises {
  headOfficeId: string;
  /** The installation, and the latest backup that it had made. */
  owner: string;
  serial: number;
  rows: { [Table in (typeof TABLES)[number]]: Tables[Table][] };
  /** Those that the grants speak of; a later release has more. */
  permissionIds: string[];
}

/** `db` must be a transaction. Undefined until the organisation has been set up. */
export async function readPromises(db: Db, dataDir: string): Promise<Promises | undefined> {
  const headOffice = await headOfficeOf(db);
  if (!headOffice) return undefined;
  const { owner, serial } = await readBackupSettings(dataDir);
  const rows = [];
  for (const table of TABLES) rows.push([table, await db.selectFrom(table).selectAll().execute()]);
  const permissions = await db.selectFrom('permission').select('id').execute();
  return {
    headOfficeId: headOffice.id,
    owner,
    serial,
    rows: Object.fromEntries(rows) as Promises['rows'],
    permissionIds: permissions.map(({ id }) => id),
  };
}

export function lastChangeIn({ rows }: Promises): string {
  return RECORDS.flatMap((table) => rows[table].map((row) => row.updateTime ?? row.createTime))
    .toSorted()
    .at(-1) as string;
}

export function makesPromises({ changes, topics }: Committed): boolean {
  const isAboutFamily = (after: object): boolean => 'anonymiseTime' in after || 'wechat' in after;
  return (
    topics.some((topic) => ['role', 'studentLink', 'familyLink'].includes(topic)) ||
    changes.some(
      ({ table, after }) =>
        (RECORDS as readonly string[]).includes(table) ||
        (table === 'guardian' && !after) ||
        (table === 'student' && isAboutFamily(after ?? {})),
    )
  );
}
