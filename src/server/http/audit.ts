import type { Endpoint } from '@shared/contract/endpoint';
import { Session } from '@shared/contract/session';
import { membershipOf, type Caller } from '../access/caller';
import { newId } from '../db/identifiers';
import type { Db } from '../db/tables';
import type { Change, Origin } from './handler';

export interface Command {
  endpoint: Pick<Endpoint, 'path' | 'summary' | 'session'>;
  input: unknown;
  caller: Caller | undefined;
  now: string;
}

const SECRET_FIELD = /password|token|secret|setupCode|smscode|captcha|ticket/i;

export function withoutSecrets(value: unknown): string {
  return JSON.stringify(value, (field, item: unknown) => (SECRET_FIELD.test(field) ? '***' : item));
}

/** An account has no campus of its own, so it is filed under the first where it works. */
async function campusOf(db: Db, { table, id, campusId }: Change): Promise<string | undefined> {
  return table === 'account' ? (await membershipOf(db, id)).campusIds[0] : campusId;
}

export async function writeAudit(
  db: Db,
  { endpoint, input, caller, now }: Command,
  { origin, changes: made }: { origin: Pick<Origin, 'address'>; changes: Change[] },
  result?: unknown,
): Promise<void> {
  const auditId = newId();
  const changes = [];
  for (const change of made) changes.push({ ...change, campusId: await campusOf(db, change) });
  const signedIn = endpoint.session === 'opens' ? Session.parse(result).userInfo : undefined;
  await db
    .insertInto('audit')
    .values({
      id: auditId,
      userId: (caller ?? signedIn)?.id,
      // Work on a campus's records is that campus's business, wherever the caller was signed in.
      campusId: changes.length > 0 ? changes[0]?.campusId : caller?.campusId,
      address: origin.address,
      path: endpoint.path,
      summary: endpoint.summary,
      input: withoutSecrets(input),
      createTime: now,
    })
    .execute();

  for (const { table: tableName, id: recordId, campusId, ...sides } of changes) {
    const [before, after] = [withoutSecrets(sides.before), withoutSecrets(sides.after)];
    await db
      .insertInto('auditChange')
      .values({ id: newId(), auditId, campusId, tableName, recordId, before, after })
      .execute();
  }
}
