import type { Rights } from '@shared/admin';

export type Allowance = 'allowed' | 'disabled' | 'hidden';

const UNCHECKED = '0';
const DISABLED_UNLESS_GRANTED = '2';

/** How to show a control. Only a courtesy: the server checks every call by itself. */
export function allowanceFor(
  { auth, allAuth }: Pick<Rights, 'auth' | 'allAuth'>,
  code: string,
): Allowance {
  const defined = allAuth.find(({ action }) => action === code);
  if (defined?.status === UNCHECKED || auth.some(({ action }) => action === code)) return 'allowed';
  return defined?.type === DISABLED_UNLESS_GRANTED ? 'disabled' : 'hidden';
}
