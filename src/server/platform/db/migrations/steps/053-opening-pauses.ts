// A balance may be brought in paused, and its pause is withdrawn with it.
import type { Migration } from '../schema';

export const openingPauses: Migration = ({ allow, keptUnless }) => [
  allow('chargeChange', 'delete'),
  ...keptUnless(
    'chargeChange',
    `old.kind = 'paused' and exists (select 1 from "openingBalance" opening
       where "isWithdrawn" = 1 and opening."chargeId" = old."chargeId")`,
  ),
];
