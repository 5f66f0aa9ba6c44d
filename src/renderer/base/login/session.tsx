import { createContext, use, useEffect, useMemo, useState, type ReactNode } from 'react';
import { isCampus, onlyCampusOf, PRODUCT_NAME, type Campus } from '@shared/platform';
import { session, type Rights, type SetupStatus, type UserInfo } from '@shared/admin';
import { useRead } from '@kit/api/use-read';
import { Loading } from '@kit/display/states';
import { feedback } from '../feedback';
import { noteSignedIn, signOut } from './sign-out';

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

const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const current = use(SessionContext);
  if (!current) throw new Error('useSession needs a SessionProvider');
  return current;
}

interface Props {
  user: UserInfo;
  status: SetupStatus | undefined;
  children: ReactNode;
}

export function SessionProvider({ user, status, children }: Props): ReactNode {
  const { data: rights, failure } = useRead(session.rights, {});
  const { data: mine, failure: campusFailure } = useRead(session.myCampuses, {}, { quiet: true });
  const [statusAtLogin] = useState(status);
  useEffect(() => noteSignedIn(statusAtLogin), [statusAtLogin]);

  const hasNoMenu = rights !== undefined && !rights.menu?.length;
  // Being offline is waited out, and a rejected token has a way out of its own.
  const wasRefused = !rights && ['refused', 'misfit', 'error'].includes(failure?.kind ?? '');
  useEffect(() => {
    if (hasNoMenu) {
      console.error('getPermissionList: permissions must be a non-null array !');
      feedback.error('该账号还没有任何菜单，请联系管理员授权');
    }
    if (hasNoMenu || wasRefused) void signOut();
  }, [hasNoMenu, wasRefused]);

  const hasNoCampus = mine?.list.length === 0;
  useEffect(() => {
    if (hasNoCampus) feedback.warning(NO_CAMPUS);
  }, [hasNoCampus]);

  const value = useMemo((): Session | undefined => {
    if (!rights) return undefined;
    const workplaces = mine?.list ?? [];
    const workplace = workplaces.find(({ orgCode }) => orgCode === mine?.orgCode);
    const campuses = workplaces.filter(isCampus);
    const campus = onlyCampusOf(workplaces) ?? campuses.find((own) => own === workplace);
    return {
      user,
      rights,
      organisationName: status?.organisationName ?? PRODUCT_NAME,
      isDemo: Boolean(status?.demoAccounts.length),
      workplaces,
      workplace,
      campuses,
      isHeadOffice: campuses.length < workplaces.length,
      campusId: campus?.id,
      campusFilter: campuses.length > 1 ? { schoolId: campus?.id } : {},
    };
  }, [user, status, rights, mine]);

  if (!value || hasNoMenu || !(mine ?? campusFailure)) return <Loading />;
  return <SessionContext value={value}>{children}</SessionContext>;
}
