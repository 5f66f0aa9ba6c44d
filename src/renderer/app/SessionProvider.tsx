import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { HOME_PATH, isCampus, onlyCampusOf, PRODUCT_NAME, type UserInfo } from '@shared/platform';
import { session, type SetupStatus } from '@shared/admin';
import { feedback } from '@base/feedback';
import { restart } from '@base/login/restart';
import { NO_CAMPUS, SessionContext, type Session } from '@base/login/session';
import { noteSignedIn, signOut } from '@base/login/sign-out';
import { useHasUnsavedInput } from '@base/store/store';
import { useRead } from '@kit/api';
import { Loading } from '@kit/display';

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

  // Open tabs still filter by the campus that has gone, so they close as for a switch.
  const [startedAt, setStartedAt] = useState<string>();
  if (!startedAt && mine?.orgCode) setStartedAt(mine.orgCode);
  const hasLostCampus = startedAt && mine?.list.every(({ orgCode }) => orgCode !== startedAt);
  const hasUnsavedInput = useHasUnsavedInput();
  useEffect(() => {
    if (!hasLostCampus || hasUnsavedInput) return;
    feedback.warning('您已不属于刚才的校区，打开的标签页已关闭');
    restart(HOME_PATH);
  }, [hasLostCampus, hasUnsavedInput]);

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
