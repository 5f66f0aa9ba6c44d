import { sql } from 'kysely';
import { describeGuardian } from '@shared/students';
import { everyCampus, findRow, valueList, type Db } from '@server/platform';
import { familyAddressOf } from '@server/admin';
import { bindingsOf, type BoundChild } from '@server/students';
import { familyUrlOf, secretOf } from '@server/family';

export type Bound = BoundChild & { /** Whose WeChat it is. */ recipient: string };

/** Those with a link first, and then the latest. */
export async function boundTo(db: Db, studentIds: readonly string[]): Promise<Bound[]> {
  const rows = await everyCampus(db)
    .selectFrom(bindingsOf(sql`child.id in ${valueList(['', ...studentIds])}`).as('bound'))
    .leftJoin('guardian', 'guardian.id', 'bound.guardianId')
    .selectAll('bound')
    .select(['guardian.relation', 'guardian.name'])
    .orderBy(sql`bound."linkId" is null`)
    .orderBy('bound.createTime', 'desc')
    .orderBy('bound.id')
    .execute();
  return rows.map(({ relation, name, ...bound }) => ({
    ...bound,
    recipient: relation ? describeGuardian({ relation, name }) : '未注明的家长',
  }));
}

/** One for each child and WeChat, though a parent has scanned two guardians' codes. */
export async function recipientsOf(db: Db, studentIds: readonly string[]): Promise<Bound[]> {
  const distinct = new Map<string, Bound>();
  for (const bound of await boundTo(db, studentIds)) {
    const key = `${bound.studentId} ${bound.openid}`;
    if (!distinct.has(key)) distinct.set(key, bound);
  }
  return [...distinct.values()];
}

/** It holds the secret, so it is made at the moment of sending and never stored. */
export async function pageUrlOf(
  db: Db,
  dataDir: string,
  { linkId }: Pick<Bound, 'linkId'>,
  ...place: string[]
): Promise<string | undefined> {
  const link = linkId ? await findRow(db, 'familyLink', { id: linkId }) : undefined;
  const [site, secret] = link ? [await familyAddressOf(db), await secretOf(link, dataDir)] : [];
  return site && secret ? familyUrlOf(site, secret, ...place) : undefined;
}
