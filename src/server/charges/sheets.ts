import { ChargeOrder, charges } from '@shared/contract/charges';
import { fieldErrorsOf } from '@shared/contract/envelope';
import { amount, optional, personName, reference } from '@shared/contract/fields';
import { chargeSheets } from '@shared/contract/sheets';
import { formatFen } from '@shared/rules/money';
import { z } from '@shared/zod';
import { requireClass } from '../classes/view';
import { ignoringRules } from '../data-rules/enforce';
import { signUp } from '../enrolments/sign-up';
import type { Context, Handlers } from '../http/handler';
import { phoneMatches } from '../privacy/phone-search';
import { Refusal } from '../refusal';
import { exportHandlers } from '../sheets/export-handlers';
import { importHandlers } from '../sheets/import-handlers';
import { campusChoices, oneByOne, type Importer, type Values } from '../sheets/importer';
import { chargeHandlers } from './handlers';

/** The rest of a row is the form's `ChargeOrder`, which is parsed once the class is known. */
const ImportedCharge = z.looseObject({
  studentName: personName('学员姓名'),
  classId: reference('班级'),
  receivableAmount: optional(amount('应收金额')),
  studentNo: z.string().optional(),
  phone: z.string().optional(),
  chargeTime: z.string().optional(),
  serialNumber: z.undefined('系统里没有这个流水号；新的收费请留空').optional(),
});
type ImportedCharge = z.output<typeof ImportedCharge>;

async function studentIdsOf(
  { db, caller }: Context,
  { studentName = '', studentNo, phone }: Values,
): Promise<string[]> {
  let found = db.selectFrom('student').select('id').where('name', '=', String(studentName));
  if (studentNo) found = found.where('no', '=', String(studentNo));
  else if (phone) found = found.where(phoneMatches('student.phone', String(phone), caller));
  return (await found.execute()).map(({ id }) => id);
}

async function isBooked(row: Values, context: Context): Promise<boolean> {
  const { serialNumber, classId = '', lessonNumber } = row;
  let booked = ignoringRules(context.db).selectFrom('charge').select('lessonNumber');
  if (serialNumber) booked = booked.where('serialNumber', '=', String(serialNumber));
  else {
    const [studentId = '', namesake] = await studentIdsOf(context, row);
    if (namesake) return false;
    booked = booked.where('studentId', '=', studentId).where('classId', '=', String(classId));
  }
  return (await booked.execute()).some((charge) => charge.lessonNumber === lessonNumber);
}

async function book(row: ImportedCharge, context: Context): Promise<unknown> {
  const { studentName, studentNo, phone, classId, chargeTime = context.today } = row;
  // Money of another day would pass for today's takings.
  if (chargeTime !== context.today)
    throw Refusal.at('chargeTime', '导入的收费都记在今天，不能补记别的日期');
  const [studentId, namesake] = await studentIdsOf(context, { studentName, studentNo, phone });
  if (!studentId) throw Refusal.at('studentName', '找不到这位学员，请核对学号和电话，或先建档');
  if (namesake) throw Refusal.at('studentName', '有重名的学员，请填上学号');

  const { chargeMode, lessonPrice } = await requireClass(context, classId);
  const { data: charge, error } = ChargeOrder.safeParse({ chargeMode, ...row });
  if (error) {
    const fieldErrors = fieldErrorsOf(error);
    throw new Refusal(fieldErrors[0]?.message ?? '内容不正确', { fieldErrors });
  }
  const due = charge.lessonNumber * lessonPrice;
  if ((row.receivableAmount ?? due) !== due)
    throw Refusal.at('receivableAmount', `按班级的单价应为 ${formatFen(due)} 元`);
  return signUp({ studentId, classId, charge }, context);
}

const importer: Importer<ImportedCharge> = {
  permission: 'charge:add',
  schema: ImportedCharge,
  batchSize: 10,
  identityOf: ({ classId, studentName, studentNo, phone }) =>
    `${classId} ${studentNo ?? phone} ${studentName}`,
  findStored: (rows, context) => Promise.all(rows.map((row) => isBooked(row, context))),
  save: oneByOne(book),
  choices: async (context) => ({
    schoolId: await campusChoices(context),
    classId: await context.db
      .selectFrom('class')
      .select(['id as value', 'name as text', 'campusId'])
      .where('endDate', '>=', context.today)
      .execute(),
  }),
};

export const chargeSheetHandlers: Handlers<typeof chargeSheets> = {
  ...exportHandlers(chargeSheets, charges.list, chargeHandlers.list),
  ...importHandlers(chargeSheets, importer),
};
