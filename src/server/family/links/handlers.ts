import { describeGuardian } from '@shared/students';
import type { familyLinks } from '@shared/family';
import {
  deleteRows,
  everyCampus,
  familyBehind,
  findRow,
  foresee,
  hasRow,
  insertRows,
  newId,
  Refusal,
  rowsWith,
  runHooks,
  updateRows,
  worksAt,
  type Context,
  type Db,
  type Handlers,
  type LinkedChild,
  type Tables,
  type Writer,
} from '@server/platform';
import { familyAddressOf } from '@server/admin';
import { requireStudent, visibleAmong, type Leaver } from '@server/students';
import { lapseCorrections } from '../requests/lapse';
import { familyUrlOf, guardiansOfChild, issueLink, logLink, nameOfGuardian } from './issue';

declare module '@server/platform' {
  interface Hooks {
    /** Just before their rows are deleted. */
    familyLinksRevoked(context: Context, linkIds: string[]): Promise<void>;
  }
}

type Link = Tables['familyLink'];

function linksCovering(db: Db, guardianId: string, studentId: string): Promise<Link[]> {
  return rowsWith(db, 'familyLink', { guardianId })
    .selectAll()
    .where((eb) => eb('studentId', 'is', null).or('studentId', '=', studentId))
    .orderBy('id')
    .execute();
}

async function childrenBehind(db: Db, links: Link[]): Promise<LinkedChild[]> {
  const children = new Map<string, LinkedChild>();
  for (const link of links)
    for (const child of (await familyBehind(everyCampus(db), link))?.children ?? [])
      children.set(child.id, child);
  return [...children.values()];
}

/** Undefined if the receipt is to have no code. */
async function bearerOf({ db, caller }: Context, receiptId: string): Promise<string | undefined> {
  const receipt = await db
    .selectFrom('receipt')
    .innerJoin('saleOrder', 'saleOrder.id', 'receipt.orderId')
    .innerJoin('student', 'student.id', 'saleOrder.studentId')
    .select(['student.id', 'student.campusId', 'student.archiveTime', 'receipt.voidReason'])
    .where('receipt.id', '=', receiptId)
    .executeTakeFirst();
  if (!receipt) throw Refusal.missing('收据');
  const { id: studentId, campusId, archiveTime, voidReason } = receipt;
  if (voidReason || archiveTime || !worksAt(caller, campusId)) return undefined;
  return (await hasRow(db, 'linkRevocation', { studentId })) ? undefined : studentId;
}

/** The database deletes their links along with them. */
export async function followLeaver(
  writer: Writer & Pick<Context, 'consequences'>,
  { id, heirId }: Leaver,
): Promise<void> {
  const [db, theirs] = [everyCampus(writer.db), { guardianId: id }];
  if (heirId) return updateRows(db, 'familyRequest', theirs, { guardianId: heirId });
  await lapseCorrections(writer, theirs);
  await foresee(writer, async () => {
    const guardian =
      (await hasRow(db, 'familyLink', theirs)) && (await findRow(db, 'guardian', { id }));
    return {
      title: '这些家长的链接会失效，收据上印的二维码也一样',
      advice: '只是换了号码的，请在“家庭”里修改这位家长，链接就不变。',
      affected: guardian ? [{ text: nameOfGuardian(guardian) }] : [],
    };
  });
}

export const linkHandlers: Handlers<typeof familyLinks> = {
  async ofStudent({ studentId }, { db }) {
    await requireStudent(db, studentId);
    const rows = [];
    for (const guardian of await guardiansOfChild(db, studentId)) {
      const links = await linksCovering(db, guardian.id, studentId);
      rows.push({
        guardianId: guardian.id,
        guardianName: nameOfGuardian(guardian),
        linkIds: links.map(({ id }) => id),
        createTime: links[0]?.createTime ?? null,
      });
    }
    return rows;
  },

  async make(input, context) {
    const { db, origin } = context;
    const { secret, ...link } = await issueLink(context, input);
    const site = await familyAddressOf(db);
    return {
      id: link.id,
      childNames: (await childrenBehind(db, [link])).map(({ name }) => name),
      secret,
      url: site ? familyUrlOf(site, secret) : null,
      localUrl: familyUrlOf(origin.site, secret),
    };
  },

  forReceipt: {
    // A job, so that a receipt that gets no code leaves nothing in the log.
    async job({ id }, { outside, commit }) {
      const [studentId, site] = [await bearerOf(outside, id), await familyAddressOf(outside.db)];
      if (!studentId || !site) return { url: null };
      const { secret } = await commit((context) => issueLink(context, { studentId }));
      return { url: familyUrlOf(site, secret) };
    },
  },

  async revoke({ studentId, guardianId }, context) {
    const { db, now } = context;
    const student = await requireStudent(db, studentId);
    const guardian = (await guardiansOfChild(db, studentId)).find(({ id }) => id === guardianId);
    if (!guardian) throw Refusal.missing('家长');
    const links = await linksCovering(db, guardianId, studentId);
    if (links.length === 0) throw new Refusal('这位家长现在没有链接，可能已被同事作废');
    const children = await childrenBehind(db, links);
    const linkIds = links.map(({ id }) => id);
    await runHooks('familyLinksRevoked', context, linkIds);
    await deleteRows(db, 'familyLink', { id: linkIds });
    await insertRows(
      db,
      'linkRevocation',
      children.map(({ id }) => ({ id: newId(), studentId: id, createTime: now })),
    );
    await lapseCorrections(context, { guardianId, studentId: children.map(({ id }) => id) });
    logLink(context, student, guardian, '已作废');
    await foresee(context, async () => ({
      title: `${describeGuardian(guardian)}将立即看不到这些学员的页面和订阅的课表`,
      advice:
        '其他家长的链接不受影响。旧收据上这个链接的二维码一并失效；以后的收据不再印二维码，需要时请当面出示。',
      affected: (await visibleAmong(db, children)).map(({ name }) => ({ text: name })),
    }));
  },
};
