import { randomBytes } from 'node:crypto';
import { sql, type AliasableExpression, type RawBuilder } from 'kysely';
import { ENQUIRY_PATH } from '@shared/platform';
import { REFERRAL_CHANNEL, UNSET } from '@shared/desk';
import type { EnquiryCode, enquiryCodes } from '@shared/family';
import {
  anyOf,
  campusFor,
  countReferring,
  hasRow,
  insertRecord,
  like,
  mapPage,
  nameMatches,
  paginate,
  Refusal,
  requireRow,
  rowsWith,
  unscoped,
  updateRecord,
  type Context,
  type Db,
  type Flag,
  type Handlers,
  type Query,
  type Tables,
  type Writer,
} from '@server/platform';
import { familyAddressOf } from '@server/admin';
import { familyOf, refuseIfArchived, requireStudent } from '@server/students';

const CODE = { table: 'enquiryCode', label: '咨询二维码' } as const;
const CODE_BYTES = 8;

type Stored = Tables['enquiryCode'];
type CodeRow = Omit<EnquiryCode, 'url' | 'localUrl'> & { code: string; kind: string };

export const enquiryUrlOf = (site: string, code: string): string =>
  `${site}${ENQUIRY_PATH}#${code}`;

export function insertCode(
  writer: Writer,
  columns: Pick<Stored, 'campusId' | 'channel' | 'studentId' | 'offersTrial'>,
): Promise<string> {
  // Chat programs drop a dash from the end of a link.
  const code = randomBytes(CODE_BYTES).toString('hex');
  return insertRecord(writer, CODE.table, { ...columns, code, isOpen: 1 });
}

/** Siblings share one at each campus. If the family has several, as after a merge, an open one. */
export async function referralCodeOf(
  db: Db,
  studentId: string,
  campusId: string,
): Promise<Stored | undefined> {
  return rowsWith(db, 'enquiryCode', { studentId: await familyOf(db, studentId), campusId })
    .selectAll()
    .orderBy('isOpen', 'desc')
    .orderBy('id')
    .executeTakeFirst();
}

const countOfEnquiries = (test?: RawBuilder<boolean>): AliasableExpression<number> =>
  countReferring('enquiry', 'codeId', 'enquiryCode.id', test);

function codeView(db: Db): Query<'enquiryCode', CodeRow> {
  const isNew = sql<boolean>`enquiry."isNewLead" = 1`;
  const isWon = unscoped<boolean>`${isNew} and exists (
    select 1 from lead where lead.id = enquiry."leadId" and lead."studentId" is not null)`;
  return db
    .selectFrom('enquiryCode')
    .innerJoin('department', 'department.id', 'enquiryCode.campusId')
    .leftJoin('student', 'student.id', 'enquiryCode.studentId')
    .selectAll('enquiryCode')
    .select(['enquiryCode.campusId as schoolId', 'department.name as schoolName'])
    .select([
      'student.name as studentName',
      sql<string>`case when "studentId" is null then 'channel' else 'referral' end`.as('kind'),
      countOfEnquiries().as('enquiryCount'),
      countOfEnquiries(isNew).as('leadCount'),
      countOfEnquiries(isWon).as('convertedCount'),
    ]);
}

async function withUrls({ db, origin }: Context): Promise<(row: CodeRow) => EnquiryCode> {
  const site = await familyAddressOf(db);
  return (row) => ({
    ...row,
    url: site ? enquiryUrlOf(site, row.code) : null,
    localUrl: enquiryUrlOf(origin.site, row.code),
  });
}

/** Two codes for one source would split its count. */
async function requireNewSource(
  { db, unruled }: Context,
  { campusId, channel, studentId }: Pick<Stored, 'campusId' | 'channel' | 'studentId'>,
): Promise<void> {
  const advice = '请在列表里出示或重新启用';
  if (!studentId) {
    const isPlain = sql<boolean>`"studentId" is null`;
    if (await hasRow(db, 'enquiryCode', { campusId, channel }, isPlain))
      throw Refusal.at('channel', `该校区已有这个渠道的二维码，${advice}`);
    return;
  }
  await requireStudent(db, studentId);
  await refuseIfArchived(unruled, studentId);
  if (await referralCodeOf(unruled, studentId, campusId))
    throw Refusal.at('studentId', `这个家庭在该校区已有推荐码，${advice}`);
}

const flagOf = (value: boolean | undefined): Flag | undefined =>
  value === undefined ? undefined : value ? 1 : 0;

export const codeHandlers: Handlers<typeof enquiryCodes> = {
  async list(input, context) {
    const { db } = context;
    const { keyword } = input;
    let view = codeView(db);
    if (keyword)
      view = view.where(
        anyOf([like('channel', 'contains', keyword), nameMatches('student.name', keyword)]),
      );
    return mapPage(await paginate(db, view, input), await withUrls(context));
  },

  async add({ schoolId, studentId = null, offersTrial, ...typed }, context) {
    const channel = studentId ? REFERRAL_CHANNEL : typed.channel;
    if (!channel || channel === UNSET) throw Refusal.at('channel', '请输入招生渠道!');
    const source = { campusId: await campusFor(context, schoolId, undefined), channel, studentId };
    await requireNewSource(context, source);
    const id = await insertCode(context, { ...source, offersTrial: offersTrial ? 1 : 0 });
    const row = await requireRow(context.db, codeView(context.db), id, CODE.label);
    return (await withUrls(context))(row);
  },

  edit: ({ isOpen, offersTrial, ...target }, context) =>
    updateRecord(context, CODE, target, {
      isOpen: flagOf(isOpen),
      offersTrial: flagOf(offersTrial),
    }),
};
