import type { Renewal } from '@shared/desk';
import type { ChargeRow } from '@server/money';

/** A part of a renewal, and how it differs from last time. A falsy difference is none. */
export type Repeat<Fields extends keyof Renewal> = Pick<Renewal, Fields> & {
  differences: (string | false)[];
};

/** Anything else has a size and a price that the family never chose: a balance, a gift, one lesson. */
export const isPurchase = ({ origin, kind, enrolmentId }: ChargeRow): boolean =>
  origin === 'sale' && (kind !== 'class' || enrolmentId !== null);
