// A wish is tried with the desk's own command, and kept if the school's rules need no clerk for it.
import { sql } from 'kysely';
import { NONE_ACCEPTED } from '@shared/platform';
import { describeGuardian } from '@shared/students';
import { familyRequestKinds, wishes, type FamilyRequestKind, type Wishes } from '@shared/family';
import {
  countOf,
  insertRecord,
  onBehalf,
  onceAccepted,
  Refusal,
  rowsWith,
  updateRecord,
  type Context,
} from '@server/platform';
import { alertDesks } from './alert';
import { errands } from './errands';
import type { Asking, Plan } from './errands/errand';
import { pendingFamilyRequests, REQUEST, storeEndings } from './view';

const MOST_IN_A_DAY = 30;

export function wishOf<Kind extends FamilyRequestKind>(kind: Kind, sent: unknown): Wishes[Kind] {
  const { data, error } = wishes[kind].safeParse(sent);
  if (error) throw new Refusal(error.issues[0]?.message ?? '请求内容不正确');
  return data as Wishes[Kind];
}

export async function planFor<Kind extends FamilyRequestKind>(
  kind: Kind,
  wish: Wishes[Kind],
  asking: Asking,
): Promise<Plan> {
  const { service, examine } = errands[kind];
  const mode = service && asking.rules[service];
  if (mode === 'off') throw new Refusal(`${familyRequestKinds[kind]}请联系前台办理`);
  const plan = await examine(wish, asking);
  return { ...plan, whyDesk: plan.whyDesk || (mode === 'desk' && '学校规定由前台确认') };
}

/**
 * Whether the work stands. It is undone unless `isToKeep`, and also if a clerk would have been asked
 * to confirm something: that is for a clerk to judge, and its words may name other children.
 */
async function attempt(
  context: Context,
  work: (context: Context) => Promise<unknown>,
  isToKeep: boolean,
): Promise<boolean> {
  const own: Context = { ...context, changes: [], pushes: [] };
  await sql`savepoint wish`.execute(context.db);
  const refusal = await onceAccepted(NONE_ACCEPTED, own, work).then(
    () => undefined,
    Refusal.caught,
  );
  if (refusal && !refusal.details.consequences) throw refusal;
  if (refusal ?? !isToKeep) {
    await sql`rollback to savepoint wish`.execute(context.db);
    return false;
  }
  context.changes.push(...own.changes);
  context.pushes.push(...own.pushes);
  return true;
}

async function refuseIfFlooding({ db, child, today }: Asking): Promise<void> {
  const todays = rowsWith(db, 'familyRequest', { studentId: child.id }).where(
    'createTime',
    '>=',
    today,
  );
  if ((await countOf(todays)) >= MOST_IN_A_DAY)
    throw new Refusal('今天提交的申请太多了，请直接联系前台');
}

export async function withdraw(context: Context, id: string, answer: string | null): Promise<void> {
  await updateRecord(
    context,
    REQUEST,
    { id },
    { status: 'withdrawn', answer, answerTime: context.now },
  );
}

/**
 * A guardian's correction takes in those of theirs that wait and share a field with it. Left apart,
 * the older could be approved last and undo it.
 */
async function withOverlapping<Kind extends FamilyRequestKind>(
  kind: Kind,
  sent: Wishes[Kind],
  asking: Asking,
): Promise<{ wish: Wishes[Kind]; takenIds: string[] }> {
  const { fieldsIn } = errands[kind];
  if (!fieldsIn) return { wish: sent, takenIds: [] };
  const waiting = await pendingFamilyRequests(asking)
    .where('student.id', '=', asking.child.id)
    .where('familyRequest.kind', '=', kind)
    .where('guardianId', '=', asking.guardian.id)
    .execute();
  let fields = fieldsIn(sent);
  const takenIds = [];
  for (const { id, wish } of waiting) {
    const earlier = fieldsIn(wishOf(kind, JSON.parse(wish)));
    if (Object.keys(earlier).every((field) => !(field in fields))) continue;
    fields = { ...earlier, ...fields };
    takenIds.push(id);
  }
  return { wish: wishOf(kind, fields), takenIds };
}

/** Gives the request's id. */
export async function ask<Kind extends FamilyRequestKind>(
  kind: Kind,
  sent: Wishes[Kind],
  note: string | null,
  asking: Asking,
): Promise<string> {
  const { child, guardian, now } = asking;
  const who = { studentId: child.id, guardianId: guardian.id, note };
  await storeEndings(asking, child.id);
  const { wish, takenIds } = await withOverlapping(kind, sent, asking);
  const { lesson, effects: _effects, whyDesk, ...plan } = await planFor(kind, wish, asking);

  const earlier = await pendingFamilyRequests(asking)
    .where('student.id', '=', child.id)
    .where((eb) => eb('matter', '=', plan.matter).or('familyRequest.id', 'in', ['', ...takenIds]))
    .execute();
  const same = earlier.find((one) => one.kind === kind && one.wish === JSON.stringify(wish));
  if (same) {
    await updateRecord(asking, REQUEST, { id: same.id }, { note: note ?? same.note });
    return same.id;
  }
  if (kind !== 'withdrawConsent') await refuseIfFlooding(asking);
  // Not changed in place, or a clerk could approve what they have not read.
  for (const { id } of earlier) await withdraw(asking, id, '已改为新的申请');

  const { access, perform } = errands[kind];
  const desk = onBehalf(asking, plan.campusId, ...(access === 'signedIn' ? [] : [access].flat()));
  const isDone = await attempt(desk, (own) => perform({ ...wish, ...who }, own), !whyDesk);
  const id = await insertRecord(asking, 'familyRequest', {
    ...plan,
    ...who,
    kind,
    wish: JSON.stringify(wish),
    askerName: describeGuardian(guardian),
    classLessonId: lesson?.id,
    lessonTime: lesson && `${lesson.startDate} ${lesson.beginTime}`,
    ...(isDone
      ? { status: 'granted', answerTime: now }
      : { status: 'pending', whyDesk: whyDesk || '会影响其他安排，须前台确认' }),
  });
  await alertDesks(asking, plan.campusId, id);
  return id;
}
