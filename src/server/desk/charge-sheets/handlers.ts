import { amount, fieldErrorsOf, formatFen, optional, z } from '@shared/platform';
import { ChargeOrder, charges, chargeSheets, scaleOf } from '@shared/money';
import {
  exportHandlers,
  importHandlers,
  oneByOne,
  Refusal,
  type Context,
  type Handlers,
  type Importer,
  type Values,
} from '@server/platform';
import { requireClass } from '@server/teaching';
import { chargeHandlers, payMethodItems } from '@server/money';
import { signUp } from '../sign-up/sign-up';
import { byPlace, childOf, ImportedPlace } from './imported-place';

/** The rest of a row is the form's `ChargeOrder`, which is parsed once the class is known. */
const ImportedCharge = ImportedPlace.extend({
  receivableAmount: optional(amount('应收金额')),
  chargeTime: z.string().optional(),
  occurrence: z.int().optional(),
  serialNumber: z.undefined('系统里没有这个流水号；新的收费请留空').optional(),
});
type ImportedCharge = z.output<typeof ImportedCharge>;

const identityOf = (row: Values): string => String(row['serialNumber'] ?? byPlace.identityOf(row));

/** How many earlier rows of the file buy as many lessons for the same place. */
function twinsBefore(row: Values, file: readonly Values[]): number {
  if (!(Number(row['occurrence']) > 1)) return 0;
  return file
    .slice(0, file.indexOf(row))
    .filter(
      (one) => one['lessonNumber'] === row['lessonNumber'] && identityOf(one) === identityOf(row),
    ).length;
}

async function isBooked(row: Values, context: Context, file: readonly Values[]): Promise<boolean> {
  const { serialNumber, classId = '', lessonNumber } = row;
  let booked = context.unruled.selectFrom('charge').select(['kind', 'lessonNumber']);
  if (serialNumber) booked = booked.where('serialNumber', '=', String(serialNumber));
  else {
    const child = await childOf(context, row);
    if (child instanceof Refusal) return false;
    booked = booked
      .where('status', '!=', 'voided')
      .where('studentId', '=', child.id)
      .where('classId', '=', String(classId));
  }
  const alike = (await booked.execute()).filter(
    (charge) => charge.lessonNumber / scaleOf(charge.kind) === lessonNumber,
  );
  return alike.length > twinsBefore(row, file);
}

async function book(row: ImportedCharge, context: Context): Promise<unknown> {
  const { classId, chargeTime = context.today, occurrence = 1 } = row;
  // Money of another day would pass for today's takings.
  if (chargeTime !== context.today)
    throw Refusal.at('chargeTime', '导入的收费都记在今天，不能补记别的日期');
  const child = await childOf(context, row);
  if (child instanceof Refusal) throw child;
  const { chargeMode, lessonPrice } = await requireClass(context, classId);
  const { data: charge, error } = ChargeOrder.safeParse({ chargeMode, ...row });
  if (error) {
    const fieldErrors = fieldErrorsOf(error);
    throw new Refusal(fieldErrors[0]?.message ?? '内容不正确', { fieldErrors });
  }
  const due = charge.lessonNumber * lessonPrice;
  if ((row.receivableAmount ?? due) !== due)
    throw Refusal.at('receivableAmount', `按班级的单价应为 ${formatFen(due)} 元`);
  return signUp({ studentId: child.id, classId, charge, renew: occurrence > 1 }, context);
}

const importer: Importer<ImportedCharge> = {
  ...byPlace,
  choices: async (context) => ({
    ...(await byPlace.choices(context)),
    payMethod: await payMethodItems(context.db),
  }),
  identityOf,
  mayRepeat: true,
  permission: 'charge:add',
  schema: ImportedCharge,
  findStored: (rows, context, file) => Promise.all(rows.map((row) => isBooked(row, context, file))),
  save: oneByOne(book),
};

export const chargeSheetHandlers: Handlers<typeof chargeSheets> = {
  ...exportHandlers(chargeSheets, charges.list, chargeHandlers.list),
  ...importHandlers(chargeSheets, importer),
};
