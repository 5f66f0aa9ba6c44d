import type { leads } from '@shared/desk';
import {
  authorise,
  hasPhone,
  insertRecord,
  phonesOf,
  Refusal,
  rowsWith,
  updateRecord,
  type Context,
  type Parsed,
  type Produced,
} from '@server/platform';
import {
  carriedToStudent,
  refuseIfAnonymised,
  requireStudent,
  takeStudentNumbers,
} from '@server/students';
import { CHILD_COLUMNS } from '../manifest/tables';
import { classToOffer } from '../trials/view';
import { LEAD, requireLead, type LeadRow } from './view';

/** A student of the same name with a phone in common is the same child. */
async function sameChild(
  { db, unruled, caller }: Context,
  lead: LeadRow,
): Promise<string | undefined> {
  const phones = phonesOf(lead);
  const find = (among: typeof db): Promise<{ id: string } | undefined> =>
    among
      .selectFrom('student')
      .select('id')
      .where('name', '=', lead.name)
      .where(hasPhone('student', phones, caller))
      .orderBy('id')
      .executeTakeFirst();
  const student = await find(db);
  if (!student && (await find(unruled)))
    throw new Refusal('这个孩子已有学员档案，但不在您的数据范围内，请校长或前台办理');
  return student?.id;
}

/** A guardian's consent goes with the record, and keeps the time at which it was given. */
async function addStudent(
  context: Context,
  leadId: string,
  guardian: string | null | undefined,
): Promise<string> {
  const { db, caller, now } = context;
  authorise(caller, 'student:add');
  const child = await rowsWith(db, 'lead', { id: leadId })
    .select(CHILD_COLUMNS)
    .executeTakeFirstOrThrow();
  const isNewConsent = guardian && guardian !== child.consentGuardian;
  const [no = ''] = await takeStudentNumbers(db, 1);
  return insertRecord(context, 'student', {
    ...child,
    custom: await carriedToStudent(db, child.custom),
    ...(isNewConsent && { consentGuardian: guardian, consentTime: now }),
    no,
  });
}

/** A record that the child has already is linked as it is, and never overwritten. */
export async function convertLead(
  { id, studentId: chosenId, consentGuardian }: Parsed<typeof leads.convert>,
  context: Context,
): Promise<Produced<typeof leads.convert>> {
  const { db } = context;
  const lead = await requireLead(context, id);
  if (lead.studentId) throw new Refusal(`${lead.name}已经是正式学员`);
  const knownId = chosenId
    ? (await requireStudent(db, chosenId)).id
    : await sameChild(context, lead);
  if (knownId) await refuseIfAnonymised(context.unruled, knownId);
  const studentId = knownId ?? (await addStudent(context, id, consentGuardian));
  await updateRecord(context, LEAD, { id }, { studentId, followUpDay: null });
  return { studentId, clazzId: await classToOffer(context, id), isNew: !knownId };
}
