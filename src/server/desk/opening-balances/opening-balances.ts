import { amount, integer, limits, optional, text, type z } from '@shared/platform';
import { openingSheets } from '@shared/money';
import {
  importHandlers,
  oneByOne,
  rowsWith,
  type Context,
  type Handlers,
  type Values,
} from '@server/platform';
import { placeOf, requireClass, requireRoom, takePlace } from '@server/teaching';
import { bookCharge, post } from '@server/money';
import { byPlace, ImportedPlace, requireStudentOf, studentIdsOf } from './imported-place';

const OpeningBalance = ImportedPlace.extend({
  lessonNumber: integer('剩余课节', 1, limits.lessons),
  residueAmount: amount('剩余金额'),
  arrearsAmount: optional(amount('欠费金额')),
  remark: optional(text('备注', 200)),
});

async function isBroughtIn(row: Values, context: Context): Promise<boolean> {
  const [studentId = '', namesake] = await studentIdsOf(context, row);
  const earlier = rowsWith(context.unruled, 'charge', {
    studentId,
    classId: String(row['classId']),
    origin: 'opening',
  })
    .select('id')
    .where('status', '!=', 'voided');
  return !namesake && Boolean(await earlier.executeTakeFirst());
}

/** The lessons keep the price that the family paid for them, whatever the class costs today. */
async function bringIn(row: z.output<typeof OpeningBalance>, context: Context): Promise<void> {
  const { lessonNumber, residueAmount, remark } = row;
  const studentId = await requireStudentOf(context, row);
  const found = await requireClass(context, row.classId);
  const held = await placeOf(context.db, found.id, studentId);
  if (!held) requireRoom(found, 1);
  const enrolmentId = held ?? (await takePlace(context, found, studentId));

  const agreedPrice = residueAmount + (row.arrearsAmount ?? 0);
  const lessonPrice = Math.ceil(agreedPrice / lessonNumber);
  const order = {
    chargeMode: found.chargeMode,
    lessonNumber,
    discountAmount: lessonPrice * lessonNumber - agreedPrice,
    discountReason: '期初余额尾差',
    goods: [],
    payments: [],
    remark,
  };
  const target = { ...found, lessonPrice };
  const { chargeId } = await bookCharge(context, { enrolmentId, studentId, target }, order, {
    origin: 'opening',
  });
  await post(context, { campusId: found.schoolId, studentId, chargeId }, [
    { kind: 'opening', amount: residueAmount },
  ]);
}

export const openingSheetHandlers: Handlers<typeof openingSheets> = importHandlers(openingSheets, {
  ...byPlace,
  permission: 'charge:opening',
  schema: OpeningBalance,
  findStored: (rows, context) => Promise.all(rows.map((row) => isBroughtIn(row, context))),
  save: oneByOne(bringIn),
});
