// An entry is applied as its author and at its own time, or else held. Either way the desk can let it go.
import { dayIn, epochOf, limits } from '@shared/platform';
import { deedRights, type EntryState, type offline } from '@shared/desk';
import {
  absentCaller,
  campusFor,
  everyCampus,
  findRow,
  hasAccess,
  insertRecord,
  Refusal,
  worksAt,
  type Caller,
  type Columns,
  type Context,
  type Handler,
  type Parsed,
} from '@server/platform';
import { whyClosed } from '@server/admin';
import { applyDeed, type Applied } from './apply';
import { afterMerges } from './merges';
import { passOf } from './passes';
import { requireUndoubted } from './payments';

type Entry = Parsed<typeof offline.deliver>;

/** `epochMs` stays the present, by which a hook can tell that its news is old. */
export const backdated = (context: Context, time: string): Context =>
  time < context.now ? { ...context, now: time, today: dayIn(time) } : context;

/** Whoever is signed in delivers it, so the author is known by the pass, and has the rights that they have now. */
async function authorOf({ db, epochMs, today }: Context, entry: Entry): Promise<Caller> {
  const { authorName, schoolId, time, deed } = entry;
  const pass = await passOf(db, entry.secret);
  const account = pass && (await findRow(db, 'account', { id: pass.userId }));
  if (!account || account.id !== entry.authorId || pass.campusId !== schoolId)
    throw new Refusal(`无法核实是${authorName}登记的。服务器恢复过备份，或记录放得太久`);

  const [opened, done] = [epochOf(pass.createTime), epochOf(time)];
  const latest = Math.min(epochMs, opened + limits.loginLifeMs);
  if (done < opened - limits.clockStepMs || done > latest + limits.clockStepMs)
    throw new Refusal('登记的时间不可信，那台电脑的时钟可能不准');

  const obstacle = whyClosed(account, today);
  if (obstacle) throw new Refusal(`${account.realname}：${obstacle}`);
  const caller = await absentCaller(everyCampus(db), account.id, schoolId);
  if (!worksAt(caller, schoolId) || !hasAccess(caller, deedRights[deed.kind]))
    throw new Refusal(`${account.realname}现在没有在这个校区做这件事的权限`);
  return caller;
}

async function apply(
  present: Context,
  { deed, schoolId: campusId, time }: Entry,
): Promise<Applied> {
  const context = backdated(present, time);
  if (deed.kind === 'payment') await requireUndoubted(deed, context, campusId);
  return applyDeed(deed, { context, campusId, isSettling: false });
}

type Outcome = Pick<Columns<'offlineEntry'>, 'state' | 'reason' | 'deed' | 'childName'> & Applied;

/** In one transaction with its work, so an entry is on file exactly if it has been dealt with. */
async function fileOnce(
  context: Context,
  entry: Entry,
  deal: () => Promise<Outcome>,
): Promise<{ state: EntryState }> {
  const { unruled: db } = context;
  const { entryId, deed, summary, time, deskName, authorName } = entry;
  const filed = await findRow(everyCampus(db), 'offlineEntry', { entryId }, ['state']);
  if (filed) return filed;
  const outcome = await deal();
  const named = 'studentId' in deed ? deed.studentId : null;
  await insertRecord({ ...context, db }, 'offlineEntry', {
    entryId,
    campusId: entry.schoolId,
    kind: deed.kind,
    summary,
    time,
    deskName,
    authorName,
    authorId: (await findRow(db, 'account', { id: entry.authorId }, ['id']))?.id,
    studentId: (await findRow(db, 'student', { id: named ?? '' }, ['id']))?.id,
    ...(deed.kind === 'payment' && {
      amount: deed.amount,
      payMethod: deed.payMethod,
      slipNo: deed.slipNo,
    }),
    ...outcome,
  });
  return outcome;
}

async function isAnonymised({ db }: Context, deed: Entry['deed']): Promise<boolean> {
  const id = 'studentId' in deed && deed.studentId;
  const child = id && (await findRow(everyCampus(db), 'student', { id }, ['anonymiseTime']));
  return Boolean(child && child.anonymiseTime);
}

export const deliver: Handler<typeof offline.deliver> = {
  async job(sent, { outside, commit, commitAs }) {
    // A kiosk's login may hand in its own desk's queue, and nothing that a passer-by makes up.
    if (outside.caller.lockTime && !(await passOf(outside.db, sent.secret))) throw Refusal.locked();
    await campusFor(outside, sent.schoolId, undefined);
    const deed = await afterMerges(outside.db, sent.deed);
    // In the input itself, since the log keeps that.
    if (await isAnonymised(outside, deed)) sent.childName = null;
    const entry = { ...sent, deed };
    try {
      return await commitAs(await authorOf(outside, entry))((context) =>
        fileOnce(context, entry, async () => ({
          ...(await apply(context, entry)),
          state: 'applied',
        })),
      );
    } catch (error) {
      const isRefusal = error instanceof Refusal;
      const outcome = {
        state: 'held',
        reason: isRefusal ? error.message : '服务器处理这条记录时出错了',
        deed: JSON.stringify(entry.deed),
        childName: entry.childName,
      } as const;
      const held = await commit((context) =>
        fileOnce(context, entry, () => Promise.resolve(outcome)),
      );
      // It goes to the log. The desk asks again and learns that it is held, so its queue moves on.
      if (!isRefusal) throw error;
      return held;
    }
  },
};
