// A change of class closes a charge and opens another. To the family they are one purchase.
import { everyCampus, type Db } from '@server/platform';
import { chargesOfStudent, type ChargeRow } from './view';

export interface History {
  /** Oldest first. They may be another campus's, so only what follows from them is ever shown. */
  charges: ChargeRow[];
  /** The charges that were carried straight into this one. */
  sourcesOf: (charge: ChargeRow) => ChargeRow[];
  /** The charge, and every one that its money came through. */
  lineOf: (charge: ChargeRow) => ChargeRow[];
}

export async function historyOf(db: Db, studentId: string): Promise<History> {
  const charges = await chargesOfStudent(everyCampus(db), studentId);
  const sourcesOf: History['sourcesOf'] = ({ id }) =>
    charges.filter(({ nextChargeId }) => nextChargeId === id);
  const lineOf: History['lineOf'] = (charge) => [charge, ...sourcesOf(charge).flatMap(lineOf)];
  return { charges, sourcesOf, lineOf };
}
