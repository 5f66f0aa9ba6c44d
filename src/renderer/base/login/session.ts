import { createContext, use } from 'react';
import type { Campus, UserInfo } from '@shared/platform';
import type { Rights } from '@shared/admin';

export const NO_CAMPUS = '您尚未设置校区信息!';

export interface Session {
  user: UserInfo;
  rights: Rights;
  organisationName: string;
  isDemo: boolean;
  /** Where the user may work, which for head-office staff includes head office itself. */
  workplaces: Campus[];
  workplace: Campus | undefined;
  campuses: Campus[];
  isHeadOffice: boolean;
  /** The campus that forms start from; none at the head office of several. */
  campusId: string | undefined;
  /** What a list's campus filter starts at. With one campus there is no filter to see or clear. */
  campusFilter: { schoolId?: string };
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const current = use(SessionContext);
  if (!current) throw new Error('useSession needs a SessionProvider');
  return current;
}
