import { Session, type Endpoint } from '@shared/platform';
import { membershipOf, type Caller } from '../access/caller';
import { newId } from '../db/identifiers';
import { insertRows } from '../db/queries/insert-rows';
import type { Db } from '../db/tables';
import type { Change, Origin } from './handler';

export interface Command {
  endpoint: Pick<Endpoint, 'path' | 'summary' | 'session'>;
  input: unknown;
  caller: Pick<Caller, 'id' | 'campusId'> | undefined;
  now: string;
}

const SECRET_FIELD = /password|token|secret|setupCode|recoveryCode|smscode|captcha|ticket/i;

export function withoutSecrets(value: unknown): string {
  const plain = JSON.stringify(value);
  // A replacer is several times slower, and an import logs thousands of records that need none.
  if (!SECRET_FIELD.test(plain)) return plain;
  return JSON.stringify(value, (field, item: unknown) => (SECRET_FIELD.test(field) ? '***' : item));
}

/** An account has no campus of its own, so it is filed under the first where it works. */
async function homeCampusOf(db: Db, userId: string | undefined): Promise<string | null> {
  return (userId && (await membershipOf(db, userId)).campusIds[0]) ?? null;
}

/** One entry for each campus whose records were touched, so that each finds it in its own log. */
export async function writeAudit(
  db: Db,
  { endpoint, input, caller, now }: Command,
  { origin, changes }: { origin: Pick<Origin, 'address'>; changes: Change[] },
  result?: unknown,
): Promise<void> {
  const userId = (endpoint.session === 'opens' ? Session.parse(result).userInfo : caller)?.id;
  const entryIds = new Map<string | null, string>();
  const details = [];
  for (const { table: tableName, id: recordId, campusId: own = null, before, after } of changes) {
    const campusId = tableName === 'account' ? await homeCampusOf(db, recordId) : own;
    const auditId = entryIds.get(campusId) ?? newId();
    entryIds.set(campusId, auditId);
    details.push({
      id: newId(),
      auditId,
      campusId,
      tableName,
      recordId,
      before: withoutSecrets(before),
      after: withoutSecrets(after),
    });
  }
  if (changes.length === 0)
    entryIds.set(caller?.campusId ?? (await homeCampusOf(db, userId)), newId());

  const { path, summary } = endpoint;
  const entry = {
    userId: userId ?? null,
    address: origin.address,
    path,
    summary,
    input: withoutSecrets(input),
    createTime: now,
  };
  await insertRows(
    db,
    'audit',
    [...entryIds].map(([campusId, id]) => ({ ...entry, id, campusId })),
  );
  await insertRows(db, 'auditChange', details);
}
