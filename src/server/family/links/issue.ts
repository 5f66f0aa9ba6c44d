import { randomBytes } from 'node:crypto';
import { FAMILY_PATH, TAIL_DIGITS } from '@shared/platform';
import { describeGuardian } from '@shared/students';
import {
  childrenOf,
  everyCampus,
  hashToken,
  newId,
  Refusal,
  rowsWith,
  worksAt,
  type Context,
  type Db,
  type LinkedChild,
  type Tables,
} from '@server/platform';
import { keyringOf, sealText, unsealText } from '@server/admin';
import {
  homeOf,
  refuseIfArchived,
  requireStudent,
  visibleAmong,
  type StudentRow,
} from '@server/students';

const SECRET_BYTES = 24;

type Guardian = Tables['guardian'];
type Link = Tables['familyLink'];

/** `place` is a screen of the page, such as `['lessons', studentId]`. */
export const familyUrlOf = (site: string, secret: string, ...place: string[]): string =>
  `${site}${FAMILY_PATH}#${[secret, ...place].join('/')}`;

/** Undefined if the data folder's keys have been lost. The link itself still works. */
export async function secretOf(
  { sealedSecret }: Link,
  dataDir: string,
): Promise<string | undefined> {
  return unsealText(sealedSecret, (await keyringOf(dataDir)).keys);
}

/** Those of the family who are this child's own, oldest first. */
export async function guardiansOfChild(db: Db, studentId: string): Promise<Guardian[]> {
  const own = [];
  for (const guardian of (await homeOf(db, studentId)).guardians)
    if ((await childrenOf(everyCampus(db), guardian)).some(({ id }) => id === studentId))
      own.push(guardian);
  return own;
}

/** For a list in which two may have no name. */
export const nameOfGuardian = (guardian: Guardian): string =>
  describeGuardian(guardian) +
  (guardian.name ? '' : `（尾号 ${guardian.phone?.slice(-TAIL_DIGITS)}）`);

/** Under the student, whose campus then finds it in its log. */
export function logLink(
  context: Context,
  student: StudentRow,
  whose: Guardian,
  what: string,
): void {
  const after = { familyLink: `${describeGuardian(whose)}：${what}` };
  const { id, schoolId: campusId } = student;
  context.changes.push({ table: 'student', id, campusId, before: null, after });
}

/** Whoever is shown a link could open it, so it may cover no child who is beyond them. */
export async function mayOpenAll(
  { db, caller }: Context,
  children: LinkedChild[],
): Promise<boolean> {
  const visible = await visibleAmong(db, children);
  return (
    visible.length === children.length && visible.every((one) => worksAt(caller, one.campusId))
  );
}

export async function chosenGuardian(
  db: Db,
  studentId: string,
  id?: string | null,
): Promise<Guardian> {
  const guardians = await guardiansOfChild(db, studentId);
  const { phone } = await rowsWith(db, 'student', { id: studentId })
    .select('phone')
    .executeTakeFirstOrThrow();
  const guardian = id
    ? guardians.find((one) => one.id === id)
    : (guardians.find((one) => one.phone === phone) ?? guardians[0]);
  if (!guardian) throw Refusal.missing('家长');
  return guardian;
}

/** The guardian's link, which is made if there is none that the caller may be shown. */
export async function issueLink(
  context: Context,
  { studentId, guardianId }: { studentId: string; guardianId?: string | null },
): Promise<Link & { secret: string }> {
  const { db, caller, now, installation } = context;
  const student = await requireStudent(db, studentId);
  if (!worksAt(caller, student.schoolId))
    throw new Refusal(`家长链接由学员所在的${student.schoolName}或总部出示`);
  await refuseIfArchived(context.unruled, studentId);
  const guardian = await chosenGuardian(db, studentId, guardianId);
  const isWhole = await mayOpenAll(context, await childrenOf(everyCampus(db), guardian));
  const scope = { guardianId: guardian.id, studentId: isWhole ? null : studentId };

  const made = rowsWith(db, 'familyLink', { guardianId: guardian.id }).selectAll().orderBy('id');
  for (const link of (await made.execute()).filter((one) => one.studentId === scope.studentId)) {
    const secret = await secretOf(link, installation.dataDir);
    if (!secret) continue;
    logLink(context, student, guardian, '再次出示');
    return { ...link, secret };
  }

  const secret = randomBytes(SECRET_BYTES).toString('base64url');
  const link = {
    ...scope,
    id: newId(),
    version: 1,
    createBy: caller.username,
    createTime: now,
    updateBy: null,
    updateTime: null,
    tokenHash: hashToken(secret),
    sealedSecret: await sealText(secret, (await keyringOf(installation.dataDir)).keys[0]),
  };
  await db.insertInto('familyLink').values(link).execute();
  logLink(context, student, guardian, '已生成');
  return { ...link, secret };
}
