// What a restore must not undo: who may get in, whose data has been erased, and whose consent is gone.
import { headOfficeOf, rowsWith, type Committed, type Db, type Tables } from '@server/platform';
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
  /** Families' withdrawals of a consent that has not been given again. */
  withdrawals: Tables['familyRequest'][];
}

/** `db` must be a transaction. Undefined until the organisation has been set up. */
export async function readPromises(db: Db, dataDir: string): Promise<Promises | undefined> {
  const headOffice = await headOfficeOf(db);
  if (!headOffice) return undefined;
  const { owner, serial } = await readBackupSettings(dataDir);
  const rows = [];
  for (const table of TABLES) rows.push([table, await db.selectFrom(table).selectAll().execute()]);
  const permissions = await db.selectFrom('permission').select('id').execute();
  const withdrawals = await rowsWith(db, 'familyRequest', {
    kind: 'withdrawConsent',
    status: 'granted',
  })
    .innerJoin('student', 'student.id', 'familyRequest.studentId')
    .selectAll('familyRequest')
    .where('consentGuardian', 'is', null)
    .execute();
  return {
    withdrawals,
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

/** Not a guardian's new link, which every receipt may make: at worst it has to be shown again. */
export function makesPromises({ changes, topics }: Committed): boolean {
  return (
    topics.some((topic) => ['role', 'studentLink', 'linkRevocation'].includes(topic)) ||
    changes.some(({ table, before, after }) => {
      if (table === 'guardian') return !after;
      if (table !== 'student') return (RECORDS as readonly string[]).includes(table);
      const fields = ['anonymiseTime', 'wechat', ...(before ? ['consentGuardian'] : [])];
      return fields.some((field) => after && field in after);
    })
  );
}
