// Whoever the child turns out to be, an enquiry is recorded and its trial takes exactly one place.
// So neither the answer nor the timetable afterwards tells a stranger whom the school knows.
import type { enquiryForm } from '@shared/family';
import {
  findRow,
  hasPhone,
  insertRecord,
  isLoopback,
  onBehalf,
  Refusal,
  rowsWith,
  type Context,
  type Db,
  type Parsed,
  type PublicContext,
} from '@server/platform';
import { countAttempts } from '@server/admin';
import { leadHandlers, trialHandlers } from '@server/desk';
import { lessonsInRange, requireOpenCode, type Code } from './offer';

type Sent = Parsed<typeof enquiryForm.send>;
type Answer = { isBooked: boolean };

interface Filed {
  leadId: string;
  isNewLead: 0 | 1;
  trialId: string | null;
}

/** Public calls have no login under which the pipeline could remember a request. */
async function earlierAnswer(db: Db, { requestId }: Sent): Promise<Answer | undefined> {
  const first = requestId ? await findRow(db, 'enquiry', { requestId }, ['trialId']) : undefined;
  return first && { isBooked: first.trialId !== null };
}

function throttle(context: PublicContext, code: Code, phone: string): Promise<void> {
  const { address } = context.origin;
  return countAttempts(context, {
    // A tunnel on this computer that names no visitor gives them all its own address.
    enquiryFromAddress: isLoopback(address) ? undefined : `${address} ${code.id}`,
    enquiryByPhone: phone,
    [code.studentId ? 'enquiryByReferral' : 'enquiryByCode']: code.id,
  });
}

const book = async (desk: Context, leadId: string, lessonId?: string): Promise<string | null> =>
  lessonId ? (await trialHandlers.book({ leadId, lessonId }, desk)).id : null;

/** Its details stay as they are. Undefined if there is none, or the desk's rules refuse it the trial. */
async function underKnownLead(
  desk: Context,
  { campusId }: Code,
  { name, phone }: Sent,
  lessonId?: string,
): Promise<Filed | undefined> {
  const lead = await rowsWith(desk.db, 'lead', { campusId, name })
    .select('id')
    .where('studentId', 'is', null)
    .where(hasPhone('lead', [phone], undefined))
    .orderBy('id')
    .executeTakeFirst();
  if (!lead) return undefined;
  const trialId = await book(desk, lead.id, lessonId).catch(Refusal.caught);
  return trialId instanceof Refusal ? undefined : { leadId: lead.id, isNewLead: 0, trialId };
}

/** The form's consent is to being contacted. On the lead it would pass to the student, and allow pictures. */
async function underNewLead(
  desk: Context,
  code: Code,
  sent: Sent,
  lessonId?: string,
): Promise<Filed> {
  const { id: leadId } = await leadHandlers.add(
    {
      schoolId: code.campusId,
      recruitWay: code.channel,
      name: sent.name,
      phone: sent.phone,
      interestCourseName: sent.interestCourse,
      remark: sent.note,
      nextFollowDate: desk.today,
    },
    desk,
  );
  return { leadId, isNewLead: 1, trialId: await book(desk, leadId, lessonId) };
}

async function record(sent: Sent, context: PublicContext): Promise<Answer> {
  const code = await requireOpenCode(context.db, sent.code);
  const desk = onBehalf(context, code.campusId);
  // A lesson that has filled meanwhile loses the family its trial, and not its enquiry.
  const [wanted] = sent.lessonId ? await lessonsInRange(context, code, sent.lessonId) : [];
  const lessonId = wanted?.hasRoom ? wanted.id : undefined;
  const filed =
    (await underKnownLead(desk, code, sent, lessonId)) ??
    (await underNewLead(desk, code, sent, lessonId));
  await insertRecord(desk, 'enquiry', {
    ...filed,
    campusId: code.campusId,
    codeId: code.id,
    channel: code.channel,
    requestId: sent.requestId,
    guardian: sent.guardian,
    interestCourse: sent.interestCourse,
    note: sent.note,
    wantedLesson: wanted && `${wanted.startDate} ${wanted.beginTime} ${wanted.clazzName}`,
  });
  return { isBooked: filed.trialId !== null };
}

/** It is counted outside the transaction, and a repeat is not counted. */
export async function prepareEnquiry(
  sent: Sent,
  outside: PublicContext,
): Promise<(context: PublicContext) => Promise<Answer>> {
  const code = await requireOpenCode(outside.db, sent.code);
  if (!(await earlierAnswer(outside.db, sent))) await throttle(outside, code, sent.phone);
  return async (context) => (await earlierAnswer(context.db, sent)) ?? record(sent, context);
}
