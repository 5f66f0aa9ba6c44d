import { sql, type RawBuilder } from 'kysely';
import type { FamilyRequest, FamilyRequestStatus } from '@shared/family';
import {
  lookUp,
  unscoped,
  updateRows,
  type PublicContext,
  type Query,
  type Tables,
} from '@server/platform';

export const REQUEST = { table: 'familyRequest', label: '家长申请' } as const;

export const ABOUT_THE_RECORD = [
  'editDetails',
  'editContact',
  'editCollector',
  'giveConsent',
  'withdrawConsent',
] as const;

export type FamilyRequestRow = FamilyRequest &
  Pick<Tables['familyRequest'], 'guardianId' | 'matter' | 'wish'>;
type Moment = Pick<PublicContext, 'db' | 'today'>;
type View = Query<'familyRequest' | 'student', FamilyRequestRow>;

const DONE = '前台已经办理';

/**
 * How events have ended a request that nobody answered, in words for the family. It is derived, since
 * lessons are moved and rolls called without a word to the request. Leave outlasts a roll that marks
 * the child absent: the desk's being slow must not cost the family a lesson.
 */
const endingOn = (today: string): RawBuilder<string | null> => unscoped`case
  when "familyRequest".status <> 'pending' then null
  when student."archiveTime" is not null then '孩子的档案已归档'
  when "lessonTime" is null then null
  when case "familyRequest".kind
    when 'takeLeave' then coalesce(own.mark = 'leave', away.id is not null)
    when 'cancelLeave' then asked.id is not null and away.id is null
    when 'bookMakeUp' then missed."makeUpLessonId" = asked.id
    when 'cancelMakeUp' then missed."makeUpLessonId" is null
    when 'bookLesson' then booking.id is not null
    when 'cancelBooking' then booking.id is null end then ${sql.lit(DONE)}
  when asked.id is null or asked."day" || ' ' || asked."beginTime" <> "lessonTime"
    then '这节课已经改期或取消，如有需要请重新申请'
  when "familyRequest".kind = 'takeLeave'
    then case when own.mark in ('present', 'late') then '孩子照常上了课' end
  when "absenceId" is not null and missed.id is null then '已经销假'
  when asked."rollCallTime" is not null or asked."day" < ${today} then '这节课已经上过' end`;

export const statusOn = (today: string): RawBuilder<FamilyRequestStatus> =>
  sql`case coalesce(${endingOn(today)}, '') when '' then "familyRequest".status
    when ${sql.lit(DONE)} then 'granted' else 'lapsed' end`;

export function familyRequestView({ db, today }: Moment): View {
  const isPastLeave = sql<boolean>`"familyRequest".kind = 'takeLeave'
    and (asked."rollCallTime" is not null or asked."day" < ${today})`;
  return db
    .selectFrom('familyRequest')
    .innerJoin('student', 'student.id', 'familyRequest.studentId')
    .leftJoin('classLesson as asked', 'asked.id', 'familyRequest.classLessonId')
    .leftJoin('absence as missed', 'missed.id', 'familyRequest.absenceId')
    .leftJoin('attendance as own', (join) =>
      join.onRef('own.classLessonId', '=', 'asked.id').onRef('own.studentId', '=', 'student.id'),
    )
    .leftJoin('absence as away', (join) =>
      join
        .onRef('away.classLessonId', '=', 'asked.id')
        .onRef('away.studentId', '=', 'student.id')
        .onRef('away.day', '=', 'asked.day'),
    )
    .leftJoin('booking', (join) =>
      join
        .onRef('booking.classLessonId', '=', 'asked.id')
        .onRef('booking.studentId', '=', 'student.id'),
    )
    .select([
      'familyRequest.id',
      'familyRequest.createTime',
      'familyRequest.studentId',
      'familyRequest.campusId as schoolId',
      'familyRequest.kind',
      'familyRequest.chargeId',
      'student.name as studentName',
      'guardianId',
      'askerName',
      'matter',
      'wish',
      'summary',
      'particulars',
      'note',
      'whyDesk',
      'answerTime',
      statusOn(today).as('status'),
      sql<string | null>`coalesce(answer, ${endingOn(today)})`.as('answer'),
      sql<string | null>`case when ${isPastLeave} then asked.id end`.as('rollCallId'),
      lookUp('department', 'name', 'familyRequest.campusId').as('schoolName'),
      lookUp('account', 'realname', 'familyRequest.deciderId').as('deciderName'),
    ]);
}

export const pendingFamilyRequests = (moment: Moment): View =>
  familyRequestView(moment)
    .where('familyRequest.status', '=', 'pending')
    .where(endingOn(moment.today), 'is', null);

/** Stores the endings, so that a later turn of events brings no old request back. */
export async function storeEndings(moment: Moment, studentId?: string): Promise<void> {
  const ended = await familyRequestView(moment)
    .where('familyRequest.status', '=', 'pending')
    .where(endingOn(moment.today), 'is not', null)
    .$if(Boolean(studentId), (rows) => rows.where('student.id', '=', studentId ?? ''))
    .execute();
  for (const { id, status, answer } of ended)
    await updateRows(moment.db, 'familyRequest', { id }, { status, answer });
}
