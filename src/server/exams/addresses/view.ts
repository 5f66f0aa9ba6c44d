import { sql, type RawBuilder } from 'kysely';
import { fullCampusCode, type ExamCampus } from '@shared/exams';
import {
  containing,
  EVERY_ROW,
  findRow,
  Refusal,
  requireRow,
  unscoped,
  worksAt,
  type Context,
  type Db,
  type Keyword,
  type Query,
} from '@server/platform';

export const EXAM_CAMPUS = { table: 'examCampus', label: '收件地址' } as const;

export interface CampusSearch {
  examinationId: string;
  keyword?: Keyword;
}

type CampusView = Query<'examCampus' | 'exam' | 'department', ExamCampus>;

/** How many of the row's candidates meet the condition. */
export function candidatesWhere(condition: RawBuilder<boolean>): RawBuilder<number> {
  // Raw, but tied to a row of `examCampus`, which the campus limit has already passed.
  return unscoped`(select count(*) from candidate where candidate."examId" = "examCampus"."examId"
    and candidate."campusId" = "examCampus"."campusId" and ${condition})`;
}

export function campusMatches(keyword: Keyword): RawBuilder<boolean> {
  return containing(keyword, 'department.name', 'department.code');
}

export function examCampusView(db: Db, search?: CampusSearch): CampusView {
  // 上海市上海市 is one place.
  const wholeAddress = sql<
    string | null
  >`province || case when city = province then '' else city end
    || coalesce(district, '') || street`;
  return db
    .selectFrom('examCampus')
    .innerJoin('exam', 'exam.id', 'examCampus.examId')
    .innerJoin('department', 'department.id', 'examCampus.campusId')
    .select(['examCampus.id', 'examCampus.version', 'examCampus.createBy', 'examCampus.createTime'])
    .select(['examCampus.updateBy', 'examCampus.updateTime', 'source'])
    .select(['roomSize', 'examTime', 'ticketNotice'])
    .select(['exam.id as examinationId', 'exam.name as examinationName'])
    .select(['sitting as acceptanceSerialNumber', 'praiseCount as numberOfPaperPraise'])
    .select(['department.id as schoolId', 'department.name as schoolName'])
    .select(['receiver as testPaperReceiverName', 'phone as testPaperReceiverPhoneNumber'])
    .select(['province as testPaperReceivingProvince', 'city as testPaperReceivingCity'])
    .select(['district as testPaperReceivingDistrict', 'street as testPaperReceivingAddress'])
    .select(['postcode as testPaperReceivingPostcode', wholeAddress.as('testPaperReceivingInfo')])
    .select((eb) => eb.ref('department.code').$notNull().as('schoolCode'))
    .select(candidatesWhere(EVERY_ROW).as('candidateCount'))
    .where((eb) => (search ? eb('exam.id', '=', search.examinationId) : EVERY_ROW))
    .where(campusMatches(search?.keyword));
}

export function requireEntry({ db }: Context, id: string): Promise<ExamCampus> {
  return requireRow(db, examCampusView(db), id, EXAM_CAMPUS.label);
}

/** An address alone is not a sign-up. */
export function signedUpView(db: Db, search: CampusSearch): CampusView {
  return examCampusView(db, search).where(candidatesWhere(EVERY_ROW), '>', 0);
}

export async function requireSignedUp(
  { db, caller }: Context,
  examinationId: string,
  schoolCode: string,
): Promise<ExamCampus> {
  const code = fullCampusCode(schoolCode);
  const entry = await signedUpView(db, { examinationId })
    .where('department.code', '=', code)
    .executeTakeFirst();
  if (entry) return entry;
  const campus = await findRow(db, 'department', { code }, ['id']);
  if (!campus) throw Refusal.at('schoolCode', `没有编码为 ${schoolCode} 的校区`);
  if (!worksAt(caller, campus.id)) throw Refusal.missing('校区', 'schoolCode');
  throw Refusal.at('schoolCode', '该校区没有报名，不可选取!');
}
