import { Code, FAMILY_LINK_CLOSED, type Permission } from '@shared/platform';
import type { Context, FamilyContext, PublicContext } from '../calls/handler';
import type { Db, Tables } from '../db/tables';
import { Refusal } from '../http/refusal';
import { hashToken } from './caller';

export type LinkedChild = Pick<Tables['student'], 'id' | 'name' | 'campusId'>;

/** Whoever holds a guardian's link. It is no account, and has no permission. */
export interface LinkedFamily {
  linkId: string;
  guardian: Tables['guardian'];
  /** At least one, and none who is archived. */
  children: LinkedChild[];
}

/** The author of what a family changes. No account can have this name. */
export const BY_FAMILY = '家长本人';

/** Half-siblings and cousins share a family, and a child's record may name another mother or father. */
function hasOtherParent(child: Tables['student'], guardian: Tables['guardian']): boolean {
  const { relation, name, phone } = guardian;
  if (relation !== 'mother' && relation !== 'father') return false;
  const [itsName, itsPhone] = [child[`${relation}Name`], child[`${relation}Phone`]];
  const pairs = [
    [itsName, name],
    [itsPhone, phone],
  ].filter(([its, theirs]) => its && theirs);
  return pairs.length > 0 ? pairs.some(([its, theirs]) => its !== theirs) : !!(itsName ?? itsPhone);
}

/** Oldest record first. `db` must have every campus. */
export async function childrenOf(db: Db, guardian: Tables['guardian']): Promise<LinkedChild[]> {
  const family = db
    .selectFrom('student as first')
    .select('familyId')
    .where('first.id', '=', guardian.studentId);
  const children = await db
    .selectFrom('student')
    .selectAll()
    .where('familyId', 'in', family)
    .where('archiveTime', 'is', null)
    .orderBy('id')
    .execute();
  return children
    .filter((child) => !hasOtherParent(child, guardian))
    .map(({ id, name, campusId }) => ({ id, name, campusId }));
}

/** Undefined if it is left with no child. `db` must have every campus. */
export async function familyBehind(
  db: Db,
  link: Tables['familyLink'],
): Promise<LinkedFamily | undefined> {
  const guardian = await db
    .selectFrom('guardian')
    .selectAll()
    .where('id', '=', link.guardianId)
    .executeTakeFirstOrThrow();
  const children = (await childrenOf(db, guardian)).filter(
    ({ id }) => link.studentId === null || link.studentId === id,
  );
  return children.length > 0 ? { linkId: link.id, guardian, children } : undefined;
}

export async function findFamily(db: Db, secret: string): Promise<LinkedFamily | undefined> {
  const link = await db
    .selectFrom('familyLink')
    .selectAll()
    .where('tokenHash', '=', hashToken(secret))
    .executeTakeFirst();
  return link && familyBehind(db, link);
}

export async function authenticateFamily(db: Db, secret = ''): Promise<LinkedFamily> {
  const family = await findFamily(db, secret);
  if (!family) throw new Refusal(FAMILY_LINK_CLOSED, { code: Code.unauthenticated });
  return family;
}

/** Another family's child is as good as absent. */
export function requireChild({ family }: FamilyContext, studentId: string): LinkedChild {
  const child = family.children.find(({ id }) => id === studentId);
  if (!child) throw Refusal.missing('学员');
  return child;
}

/**
 * For running one of the desk's own handlers for somebody outside. It reaches every campus and
 * family, so check first that each record it is given is theirs, and pass on only what they may see.
 */
export function onBehalf(
  context: PublicContext,
  campusId: string,
  ...permissions: Permission[]
): Context {
  const caller = {
    id: '',
    username: BY_FAMILY,
    realname: BY_FAMILY,
    lastDay: null,
    token: '',
    tokenHash: '',
    lockTime: null,
    campusId,
    campusIds: [campusId],
    isHeadOffice: true,
    permissions: new Set(permissions),
    reach: new Map(),
  };
  return { ...context, caller };
}
