import { sql } from 'kysely';
import type { enquiries, Enquiry } from '@shared/family';
import {
  can,
  FAMILY_PHONES,
  findRows,
  identitiesOf,
  mapPage,
  paginate,
  unscoped,
  updateRecord,
  type Context,
  type Db,
  type Handlers,
  type Query,
} from '@server/platform';
import { withOtherPhones } from '@server/students';
import { leadMatches } from '@server/desk';

type EnquiryRow = Omit<Enquiry, 'knownStudentId'>;

const IS_REPLIED = unscoped<boolean>`(enquiry."replyTime" is not null or exists (
  select 1 from "leadChat" chat
  where chat."leadId" = enquiry."leadId" and chat."createTime" > enquiry."createTime"))`;

function enquiryView(db: Db): Query<'enquiry', EnquiryRow> {
  return db
    .selectFrom('enquiry')
    .innerJoin('lead', 'lead.id', 'enquiry.leadId')
    .innerJoin('department', 'department.id', 'enquiry.campusId')
    .leftJoin('enquiryCode', 'enquiryCode.id', 'enquiry.codeId')
    .leftJoin('student as referrer', 'referrer.id', 'enquiryCode.studentId')
    .selectAll('enquiry')
    .select(['enquiry.campusId as schoolId', 'department.name as schoolName'])
    .select(['lead.name', 'lead.phone', 'referrer.name as referrerName'])
    .select(sql<number>`case when ${IS_REPLIED} then 1 else 0 end`.as('isReplied'));
}

export const waitingEnquiries = (db: Db): Query<'enquiry', EnquiryRow> =>
  enquiryView(db).where(sql<boolean>`not ${IS_REPLIED}`);

/** Only staff are told that a child is a student already, and only of one whom they may see. */
async function studentsAmong(
  { db, caller }: Context,
  rows: readonly EnquiryRow[],
): Promise<(row: EnquiryRow) => string | null> {
  const name = can(caller, 'student:list') ? rows.map((row) => row.name) : [];
  const namesakes = await findRows(db, 'student', { name }, ['id', 'name', ...FAMILY_PHONES]);
  const ids = new Map(
    (await withOtherPhones(db, namesakes)).flatMap((student) =>
      identitiesOf(student, caller).map((identity) => [identity, student.id] as const),
    ),
  );
  return (row) => ids.get(identitiesOf(row, caller)[0] ?? '') ?? null;
}

export const inboxHandlers: Handlers<typeof enquiries> = {
  async list(input, context) {
    const { db, caller } = context;
    const page = await paginate(
      db,
      enquiryView(db).where(leadMatches(input.keyword, caller)),
      input,
    );
    const studentOf = await studentsAmong(context, page.records);
    return mapPage(page, (row) => ({ ...row, knownStudentId: studentOf(row) }));
  },

  mark: ({ id, isReplied }, context) =>
    updateRecord(
      context,
      { table: 'enquiry', label: '在线咨询' },
      { id },
      { replyTime: isReplied ? context.now : null },
    ),
};
