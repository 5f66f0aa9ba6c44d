import { isCampus, UserStatus } from '@shared/platform';
import { Category, SendStatus, type Announcement, type announcements } from '@shared/admin';
import {
  can,
  deleteRecords,
  hasWords,
  insertRecord,
  paginate,
  Refusal,
  removals,
  requireRow,
  rowById,
  sanitiseRichText,
  updateRecord,
  workplacesOf,
  type Columns,
  type Context,
  type Handlers,
  type Parsed,
} from '@server/platform';
import { accountView } from '../users/view';
import { readersOf, type Audience } from './audience';
import { release, revoke } from './publishing';
import { ANNOUNCEMENT, authoredView, receivedView } from './view';

type Draft = Audience &
  Pick<Announcement, 'titile' | 'msgContent'> &
  Partial<Record<'priority' | 'msgCategory' | 'endTime', string | null>>;
type Edit = Parsed<typeof announcements.edit>;

function requireAuthored(context: Context, id: string): Promise<Announcement> {
  return requireRow(context.db, authoredView(context), id, ANNOUNCEMENT.label);
}

async function requireUnreleased(context: Context, id: string): Promise<Announcement> {
  const found = await requireAuthored(context, id);
  if (found.sendStatus === SendStatus.released)
    throw new Refusal('已发布的公告不能修改或删除，请先撤销');
  return found;
}

function joinedIds(
  { schoolIds, userIds }: Pick<Edit, 'schoolIds' | 'userIds'>,
  previous?: Audience,
): Record<'schoolIds' | 'userIds', string | null | undefined> {
  return {
    schoolIds: schoolIds === undefined ? previous?.schoolIds : schoolIds?.join(),
    userIds: userIds === undefined ? previous?.userIds : userIds?.join(),
  };
}

async function columnsOf(
  context: Context,
  draft: Draft,
): Promise<Omit<Columns<'announcement'>, 'campusId' | 'status'>> {
  const content = sanitiseRichText(draft.msgContent);
  if (!hasWords(content)) throw Refusal.at('msgContent', '请输入正文!');
  await readersOf(context, draft);
  return {
    title: draft.titile,
    content,
    priority: draft.priority ?? 'L',
    category: draft.msgCategory ?? Category.notice,
    audience: draft.msgType,
    addresseeIds: { CAMPUS: draft.schoolIds, USER: draft.userIds }[draft.msgType] ?? null,
    lastDay: draft.endTime,
  };
}

/** Head office's drafts stay its own, whichever campus its author is looking at. */
async function authorsCampus({ db, caller }: Context): Promise<string> {
  const headOffice = (await workplacesOf(db, caller)).find((place) => !isCampus(place));
  const campusId = headOffice?.id ?? caller.campusId;
  if (!campusId) throw new Refusal('您尚未设置校区信息!');
  return campusId;
}

export async function addDraft(context: Context, draft: Draft): Promise<Announcement> {
  const id = await insertRecord(context, 'announcement', {
    ...(await columnsOf(context, draft)),
    campusId: await authorsCampus(context),
    status: SendStatus.draft,
  });
  return requireAuthored(context, id);
}

async function remove(ids: string[], context: Context): Promise<void> {
  for (const id of ids) await requireUnreleased(context, id);
  return deleteRecords(context, ANNOUNCEMENT, ids);
}

export const announcementHandlers: Handlers<typeof announcements> = {
  list: (input, context) => paginate(context.db, authoredView(context, input.keyword), input),

  async get({ id }, context) {
    const { db, caller } = context;
    const authored =
      can(caller, 'announcement:list') && (await rowById(db, authoredView(context), id));
    const received = receivedView(context).select(['announcement.id', 'announcement.createTime']);
    const found = authored || (await rowById(db, received, id));
    if (!found) throw new Refusal('这条公告已被撤销，或不是发给您的');
    return found;
  },

  add: (input, context) => addDraft(context, { ...input, ...joinedIds(input) }),

  async edit(input, context) {
    const previous = await requireUnreleased(context, input.id);
    const columns = await columnsOf(context, {
      ...previous,
      ...input,
      ...joinedIds(input, previous),
    });
    await updateRecord(context, ANNOUNCEMENT, input, columns);
    return requireAuthored(context, input.id);
  },

  ...removals(remove),
  release: async ({ id }, context) => release(context, await requireAuthored(context, id)),
  revoke: async ({ id }, context) => revoke(context, await requireAuthored(context, id)),

  addressees: (_input, context) =>
    accountView(context)
      .select(['id as value', 'realname as text', 'initials'])
      .where('status', '=', UserStatus.active)
      .orderBy('pinyin')
      .execute(),
};
