import { restorePhones, type z } from '@shared/platform';
import type { ChatFields, LeadChat, leadChats } from '@shared/desk';
import {
  paginate,
  recordHandlers,
  Refusal,
  updateRecord,
  type Columns,
  type Context,
  type Handlers,
  type Query,
} from '@server/platform';
import { refuseIfAnonymised } from '@server/students';
import { requireStaffAt } from '../leads/staff';
import { LEAD, requireLead } from '../leads/view';

type Fields = z.output<typeof ChatFields> & { leadId: string };
type Row = LeadChat & { leadId: string };

function chatView({ db }: Context): Query<'leadChat' | 'account', Row> {
  return db
    .selectFrom('leadChat')
    .innerJoin('account', 'account.id', 'leadChat.teacherId')
    .selectAll('leadChat')
    .select(['leadId as interestedStudentId', 'account.realname as teacherName']);
}

async function chatColumns(
  { leadId, teacherId, chatDay, chatType, chatResult, detail }: Fields,
  context: Context,
  previous?: Row,
): Promise<Columns<'leadChat'>> {
  const { schoolId: campusId, studentId } = await requireLead(context, leadId);
  await refuseIfAnonymised(context.unruled, studentId);
  if (teacherId !== previous?.teacherId) await requireStaffAt(context, campusId, teacherId);
  if (chatDay > context.today) throw Refusal.at('chatDay', '沟通时间不能晚于今天');
  return {
    campusId,
    leadId,
    teacherId,
    chatDay,
    chatType: restorePhones(chatType, previous?.chatType ?? ''),
    chatResult,
    detail: detail && restorePhones(detail, previous?.detail ?? ''),
  };
}

const records = recordHandlers({
  table: 'leadChat',
  label: '沟通记录',
  view: chatView,
  toColumns: chatColumns,
});

export const leadChatHandlers: Handlers<typeof leadChats> = {
  async list(input, context) {
    await requireLead(context, input.leadId);
    const sort = input.sort ?? { field: 'chatDay', order: 'desc' };
    const chats = chatView(context).where('leadId', '=', input.leadId);
    return paginate(context.db, chats, { ...input, sort });
  },

  async add({ nextFollowDate: followUpDay, ...fields }, context) {
    const chat = await records.add(fields, context);
    if (followUpDay && followUpDay < fields.chatDay)
      throw Refusal.at('nextFollowDate', '下次跟进不能早于这次沟通');
    await updateRecord(context, LEAD, { id: fields.leadId }, { followUpDay });
    return chat;
  },

  get: records.get,
  edit: records.edit,
  remove: records.remove,
};
