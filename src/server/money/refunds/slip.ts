import {
  departmentOf,
  newId,
  organisationNameOf,
  type Context,
  type Tables,
} from '@server/platform';
import { businessDayAt } from '../ledger/business-day';
import { nextSerialNumber } from '../ledger/serial-numbers';

type Stamped = 'id' | 'serialNumber' | 'cashierId' | 'cashierName' | 'businessDay' | 'createTime';
type Slip = Omit<
  Tables['refund'],
  Stamped | 'organisationName' | 'campusName' | 'printCount' | 'voidReason'
>;

export async function issueSlip(
  context: Context,
  slip: Slip,
): Promise<Record<'id' | 'serialNumber', string>> {
  const { db, caller, now, changes } = context;
  const { campusId } = slip;
  const refund = {
    ...slip,
    id: newId(),
    serialNumber: await nextSerialNumber(context, 'TF', campusId),
    cashierId: caller.id,
    cashierName: caller.realname,
    businessDay: await businessDayAt(context, campusId),
    organisationName: (await organisationNameOf(db)) ?? '',
    campusName: (await departmentOf(db, campusId)).name,
    printCount: 0,
    createTime: now,
  };
  await db.insertInto('refund').values(refund).execute();
  changes.push({ table: 'refund', id: refund.id, campusId, before: null, after: refund });
  return refund;
}
