import type { Endpoint } from '@shared/contract/endpoint';
import type { Caller } from '../access/caller';
import { newId } from '../db/identifiers';
import type { Db } from '../db/tables';
import type { PublicContext } from './handler';

export interface Command {
  endpoint: Endpoint;
  input: unknown;
  caller: Caller | undefined;
  now: string;
}

const SECRET_FIELD = /password|token|secret|setupCode/i;

export function withoutSecrets(value: unknown): string {
  return JSON.stringify(value, (field, item: unknown) => (SECRET_FIELD.test(field) ? '***' : item));
}

export async function writeAudit(
  db: Db,
  { endpoint, input, caller, now }: Command,
  { origin, changes }: PublicContext,
): Promise<void> {
  await db
    .insertInto('audit')
    .values({
      id: newId(),
      userId: caller?.id ?? null,
      campusId: caller?.campusId ?? null,
      address: origin.address,
      path: endpoint.path,
      summary: endpoint.summary,
      input: withoutSecrets(input),
      changes: withoutSecrets(changes),
      createTime: now,
    })
    .execute();
}
