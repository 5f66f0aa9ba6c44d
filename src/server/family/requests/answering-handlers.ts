import { sql } from 'kysely';
import { OrgCategory } from '@shared/platform';
import { familyRequestStatuses, type FamilyRequestKind, type familyRequests } from '@shared/family';
import {
  authorise,
  can,
  countOf,
  EVERY_ROW,
  everyCampus,
  filtered,
  hasRow,
  isAt,
  paginate,
  Refusal,
  requireRow,
  updateRecord,
  updateRows,
  type Context,
  type Db,
  type Handlers,
  type Tables,
} from '@server/platform';
import { studentMatches } from '@server/students';
import { alertDesks } from './alert';
import { wishOf } from './ask';
import { errands } from './errands';
import {
  ABOUT_THE_RECORD,
  familyRequestView,
  pendingFamilyRequests,
  REQUEST,
  statusOn,
  type FamilyRequestRow,
} from './view';

const NEWS_SHOWN = 5;

async function requirePending(context: Context, id: string): Promise<FamilyRequestRow> {
  const request = await requireRow(context.db, familyRequestView(context), id, REQUEST.label);
  const { status, answer } = request;
  if (status === 'pending') return request;
  const why = answer ? `（${answer}）` : '';
  throw new Refusal(`这份申请现在是“${familyRequestStatuses[status]}”${why}，不用再处理`);
}

async function settle(
  context: Context,
  { id, schoolId }: FamilyRequestRow,
  verdict: Pick<Tables['familyRequest'], 'status' | 'answer'>,
): Promise<void> {
  const stamps = { deciderId: context.caller.id, answerTime: context.now };
  await updateRecord(context, REQUEST, { id }, { ...verdict, ...stamps });
  await alertDesks(context, schoolId);
}

function carryOut<Kind extends FamilyRequestKind>(
  kind: Kind,
  { wish, studentId, guardianId, note }: FamilyRequestRow,
  context: Context,
): Promise<unknown> {
  const { access, perform } = errands[kind];
  authorise(context.caller, access);
  return perform({ ...wishOf(kind, JSON.parse(wish)), studentId, guardianId, note }, context);
}

/** What concerns the child's own record is for the campus that now keeps it. */
export function moveRequests(db: Db, studentId: string, from: string, to: string): Promise<void> {
  return updateRows(
    everyCampus(db),
    'familyRequest',
    { studentId, campusId: from, kind: ABOUT_THE_RECORD },
    { campusId: to },
  );
}

export const answeringHandlers: Handlers<typeof familyRequests> = {
  list(input, context) {
    const { db, caller, today } = context;
    const pendingFirst = sql<string>`case ${statusOn(today)} when 'pending' then '1' else '0' end
      || "familyRequest"."createTime"`;
    const view = familyRequestView(context)
      .select(pendingFirst.as('turn'))
      .where(studentMatches(input.keyword, caller));
    return paginate(db, view, input, { createTime: 'turn' });
  },

  async news(_input, context) {
    const { db, caller, today } = context;
    if (!can(caller, 'familyRequest:answer')) return { pendingCount: 0, latest: [] };
    const id = caller.campusId ?? '';
    const isAtHeadOffice = await hasRow(db, 'department', { id, category: OrgCategory.headOffice });
    const here = isAtHeadOffice ? EVERY_ROW : isAt('familyRequest', [id]);
    const pending = pendingFamilyRequests(context).where(here);
    const doneAtOnce = familyRequestView(context)
      .where(here)
      .where('familyRequest.createTime', '>=', today)
      .where('whyDesk', 'is', null);
    const latest = [];
    for (const view of [pending, doneAtOnce])
      latest.push(...(await view.orderBy('familyRequest.id', 'desc').limit(NEWS_SHOWN).execute()));
    return {
      pendingCount: await countOf(filtered(db, pending, [])),
      latest: latest.toSorted((one, other) => (one.id < other.id ? 1 : -1)),
    };
  },

  async approve({ id, answer = null }, context) {
    const request = await requirePending(context, id);
    await carryOut(request.kind, request, context);
    await settle(context, request, { status: 'granted', answer });
  },

  async decline({ id, reason: answer }, context) {
    await settle(context, await requirePending(context, id), { status: 'declined', answer });
  },
};
