import { dayIn } from '@shared/platform';
import { endDateOf } from '@shared/money';
import { everyCampus, updateRows, type Db } from '@server/platform';
import { requireCharge, type ChargeRow } from '../charges/view';
import { changesOf, usesOfCharge } from './load';

/** Works a pack's or a card's dates out again, from its first use and its changes. */
export async function restate(asked: Db, chargeId: string): Promise<void> {
  const db = everyCampus(asked);
  const charge = await requireCharge(db, chargeId);
  const days = charge.kind === 'timeCard' ? charge.size - charge.cancelledSize : charge.validDays;
  if (!days) return;
  const startDate = charge.startsOnUse ? await firstUseOf(db, charge) : charge.startDate;
  const endDate = startDate && endDateOf(startDate, days, await changesOf(db, [chargeId]));
  await updateRows(db, 'charge', { id: chargeId }, { startDate, endDate });
}

/** Once begun it stays begun while anything is used. A lesson from before the sale counts from the sale. */
async function firstUseOf(db: Db, charge: ChargeRow): Promise<string | null> {
  const [first] = (await usesOfCharge(db, charge.id)).flatMap(({ day }) => day ?? []).toSorted();
  if (!first) return null;
  const sold = dayIn(charge.chargeTime);
  return charge.startDate ?? (first < sold ? sold : first);
}
