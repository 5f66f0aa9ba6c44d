import { isByLink, type Access, type Endpoint } from '@shared/platform';
import { useSession } from '@base/login/session';
import { allowanceFor, type Allowance } from './rights';

const BEST_FIRST: Allowance[] = ['allowed', 'disabled'];

export function useAllowance(access: Access): Allowance {
  const { rights } = useSession();
  if (access === 'public' || access === 'signedIn') return 'allowed';
  if (isByLink(access)) return 'hidden';
  const allowances = [access].flat().map((code) => allowanceFor(rights, code));
  return BEST_FIRST.find((best) => allowances.includes(best)) ?? 'hidden';
}

export function useCan(access: Access): boolean {
  return useAllowance(access) === 'allowed';
}

/** Like `useCan`, and minds a call that is for head office alone. */
export function useMayCall({ access, headOfficeOnly }: Endpoint): boolean {
  const { isHeadOffice } = useSession();
  return useCan(access) && (isHeadOffice || !headOfficeOnly);
}
