// What no longer fitted waits here for a person.
import { formatFen, type z } from '@shared/platform';
import {
  deedRights,
  entryStates,
  type Deed,
  type DeliveredEntry,
  type offline,
} from '@shared/desk';
import {
  anyOf,
  authorise,
  can,
  containing,
  findRow,
  foresee,
  lookUp,
  mapPage,
  paginate,
  Refusal,
  requireRow,
  updateRecord,
  type Context,
  type Handlers,
  type Parsed,
  type Query,
  type Tables,
} from '@server/platform';
import { ofStudents } from '@server/students';
import { businessDayAt } from '@server/money';
import { applyDeed } from './apply';
import { backdated } from './deliver';
import { afterMerges } from './merges';

const ENTRY = { table: 'offlineEntry', label: '离线记录' } as const;

type Stored = Tables['offlineEntry'];
type Row = Stored & { schoolId: string; studentName: string | null };
type Shown = z.input<typeof DeliveredEntry>;

export function entryView({ db, caller }: Context): Query<'offlineEntry', Row> {
  const entries = db
    .selectFrom('offlineEntry')
    .selectAll()
    .select('campusId as schoolId')
    .select(lookUp('student', 'name', 'offlineEntry.studentId').as('studentName'));
  return can(caller, 'charge:list') ? entries : entries.where('kind', '!=', 'payment');
}

const deedOf = ({ deed }: Stored): Deed | undefined =>
  deed ? (JSON.parse(deed) as Deed) : undefined;

function shown(row: Row): Shown {
  const deed = deedOf(row);
  const stranger = deed?.kind === 'payment' ? deed.student : deed?.kind === 'lead' ? deed : null;
  return { ...row, childName: row.studentName ?? row.childName, phone: stranger?.phone ?? null };
}

async function requireHeld(context: Context, id: string): Promise<{ entry: Row; deed: Deed }> {
  const entry = await requireRow(context.db, entryView(context), id, ENTRY.label);
  if (entry.state !== 'held')
    throw new Refusal(
      `这条记录${entry.settlerName ?? ''}已经处理过了：${entryStates[entry.state]}`,
    );
  const deed = deedOf(entry);
  if (!deed) throw new Error(`Held entry ${id} has no deed`);
  return { entry, deed };
}

async function close(context: Context, { id }: Stored, news: Partial<Stored>): Promise<Shown> {
  await updateRecord(
    context,
    ENTRY,
    { id },
    { ...news, deed: null, settlerName: context.caller.realname },
  );
  return shown(await requireRow(context.db, entryView(context), id, ENTRY.label));
}

/** With the settler's rights, and in the name of whoever did it. */
async function onBehalf(context: Context, { authorId }: Stored): Promise<Context> {
  const names = ['id', 'username', 'realname'] as const;
  const author = await findRow(context.db, 'account', { id: authorId ?? '' }, names);
  return { ...context, caller: { ...context.caller, ...author } };
}

function foreseeBooking(context: Context, entry: Row, payment: Deed<'payment'>): Promise<void> {
  return foresee(context, async () => {
    const day = await businessDayAt(context, entry.campusId);
    const what = payment.purpose === 'stored' ? '存入余额' : entry.summary;
    const payer = await findRow(context.db, 'student', { id: payment.studentId ?? '' }, ['name']);
    return {
      title: `会开出正式收据，算在 ${day} 的日结里`,
      advice: `它没有自动入账，是因为：${entry.reason}`,
      affected: [
        {
          text: `${payer?.name ?? entry.childName}：${what}，${formatFen(payment.amount)} 元，经办人${entry.authorName}`,
        },
      ],
    };
  });
}

async function book(
  { id, studentId, payMethod }: Parsed<typeof offline.retry>,
  context: Context,
  state: 'applied' | 'stored',
): Promise<Shown> {
  const held = await requireHeld(context, id);
  const { entry } = held;
  let deed = await afterMerges(context.db, held.deed);
  authorise(context.caller, deedRights[deed.kind]);
  if (deed.kind === 'payment') {
    deed = {
      ...deed,
      ...(studentId && { studentId, student: null }),
      ...(payMethod && { payMethod }),
      ...(state === 'stored' && { purpose: 'stored', dueAmount: deed.amount }),
    };
    await foreseeBooking(context, entry, deed);
  } else if (state === 'stored') throw new Refusal('只有收款可以转为预存');

  // Money counts for the day on which it is settled, since its own may be closed or in doubt.
  const time = deed.kind === 'payment' ? context.now : entry.time;
  const applied = await applyDeed(deed, {
    context: backdated(await onBehalf(context, entry), time),
    campusId: entry.campusId,
    isSettling: true,
  });
  return close(context, entry, {
    ...applied,
    state,
    childName: null,
    ...(payMethod && { payMethod }),
  });
}

export const settleHandlers: Pick<
  Handlers<typeof offline>,
  'list' | 'retry' | 'store' | 'dismiss'
> = {
  async list(input, context) {
    const matching = containing(input.keyword, 'slipNo', 'childName', 'summary', 'deskName');
    const view = entryView(context).where(anyOf([matching, ofStudents(context, input.keyword)]));
    return mapPage(await paginate(context.db, view, input), shown);
  },

  retry: (input, context) => book(input, context, 'applied'),
  store: (input, context) => book(input, context, 'stored'),

  async dismiss({ id, reason }, context) {
    const { entry, deed } = await requireHeld(context, id);
    const isMoney = deed.kind === 'payment';
    // Or a clerk could take cash against a slip, and then make the slip go away.
    if (isMoney && !can(context.caller, 'charge:reverse'))
      throw new Refusal('收过的钱不入账，须由有冲正权限的校长或财务确认');
    if (!isMoney) authorise(context.caller, deedRights[deed.kind]);
    const childName = isMoney && !entry.studentId ? entry.childName : null;
    return close(context, entry, { state: 'dismissed', note: reason, childName });
  },
};
