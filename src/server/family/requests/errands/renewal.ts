import { sql } from 'kysely';
import { groupedBy } from '@shared/platform';
import { renewals } from '@shared/desk';
import type { Wishes } from '@shared/family';
import {
  everyCampus,
  idsIn,
  Refusal,
  rowsWith,
  updateRecord,
  type Context,
  type Db,
} from '@server/platform';
import { familyOf } from '@server/students';
import { chargeView, type ChargeRow, type SoldCharge } from '@server/money';
import { alertDesks } from '../alert';
import { REQUEST } from '../view';
import type { Asking, Errand } from './errand';

/**
 * By class or product, latest first, less what was given up or moved out of. A shared pack may be a
 * sibling's, if it serves at the child's campus.
 */
export async function renewables({ db, child }: Asking): Promise<Map<string, ChargeRow[]>> {
  const charges = await chargeView(db)
    .where('charge.studentId', 'in', await familyOf(db, child.id))
    .where((eb) => eb('charge.studentId', '=', child.id).or('charge.isShared', '=', 1))
    .where('charge.status', 'in', ['open', 'forfeited'])
    .orderBy('charge.id', 'desc')
    .execute();
  const within = charges.filter(
    ({ studentId, campusIds }) =>
      studentId === child.id || !campusIds || idsIn(campusIds).includes(child.campusId),
  );
  return groupedBy(within, ({ classId, productId, id }) => `renew:${classId ?? productId ?? id}`);
}

export const renew: Errand<Wishes['renew']> = {
  access: renewals.propose.access,

  async examine({ chargeId }, asking) {
    const { child } = asking;
    for (const [matter, charges] of await renewables(asking)) {
      const charge = charges.find(({ id }) => id === chargeId);
      if (!charge) continue;
      return {
        campusId: charge.studentId === child.id ? charge.schoolId : child.campusId,
        matter,
        chargeId,
        summary: charge.className,
        whyDesk: '续费在前台办理',
        effects: ['现在不收费。前台会联系您，确认课时和金额'],
      };
    }
    throw Refusal.missing('收费记录');
  },

  // The money is taken at the checkout. Approving only says that it was settled some other way.
  perform: () => Promise.resolve(),
};

async function coursesOf(db: Db, chargeId: string | null): Promise<string[]> {
  const charges = await rowsWith(db, 'charge', { id: chargeId ?? '' })
    .leftJoin('class', 'class.id', 'charge.classId')
    .select(sql<string | null>`coalesce(class."courseId", charge."courseIds")`.as('courseIds'))
    .execute();
  return charges.flatMap(({ courseIds }) => idsIn(courseIds ?? ''));
}

/** More of the same course answers a request to renew, be it next term's class or another pack. */
export async function answerRenewals(context: Context, sold: readonly SoldCharge[]): Promise<void> {
  const db = everyCampus(context.db);
  for (const { id, studentId, serialNumber, kind, enrolmentId, isShared } of sold) {
    if (kind === 'class' && !enrolmentId) continue;
    const holderIds = isShared ? await familyOf(db, studentId) : studentId;
    const asked = rowsWith(db, 'familyRequest', {
      studentId: holderIds,
      kind: 'renew',
      status: 'pending',
    });
    for (const request of await asked.selectAll().execute()) {
      const wanted = await coursesOf(db, request.chargeId);
      if (!(await coursesOf(db, id)).some((courseId) => wanted.includes(courseId))) continue;
      await updateRecord(
        { ...context, db },
        REQUEST,
        { id: request.id },
        {
          status: 'granted',
          answer: `已在前台续费，单号 ${serialNumber}`,
          answerTime: context.now,
          deciderId: context.caller.id,
        },
      );
      await alertDesks(context, request.campusId);
    }
  }
}
