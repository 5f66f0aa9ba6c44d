import { useEffect, useState, type ReactNode } from 'react';
import type { UserInfo } from '@shared/platform';
import { backups, setup, type SetupStatus } from '@shared/admin';
import type { Connecting, Connection } from '@shared/host/bridge';
import { bridge } from '@base/host/bridge';
import { setLocked } from '@base/login/lock';
import { useRead } from '@kit/api';
import { useCan } from '@kit/controls';
import { Loading } from '@kit/display';
import { lazy } from '@kit/page';
import { ClockNotice } from '@features/platform';
import {
  ChooseSource,
  DeskLock,
  ServerTrouble,
  SetupWizard,
  SignedOutRoutes,
} from '@features/admin';
import { QueueNotice } from '@features/desk';
import { SessionProvider } from './SessionProvider';

const Safeguard = lazy(() => import('@features/admin/backups/Safeguard'));
const Kiosk = lazy(() => import('@features/desk/arrivals/Kiosk'));
const Shell = lazy(() => import('./shell/Shell'));

const SERVER_AWAY = '连不上服务器。恢复连接后会自动继续。';
const HOST_AWAY =
  '连不上主机。请确认它已开机、程序和共享都已打开，之后会自动继续。如果主机换了电脑或端口，请更换数据来源，重新加入。';

interface Start {
  connection: Connection;
  outcome: Connecting;
  user: UserInfo | null;
}

async function askHost(): Promise<Start> {
  const connection = await bridge.getConnection();
  const outcome = await bridge.connect(connection);
  const user = await bridge.getSignedInUser();
  // A lock belongs to the login that it covered.
  if (!user) setLocked(false);
  return { connection, outcome, user };
}

/** Leads through whatever is still missing: a server, an organisation, a login. */
export function Gate(): ReactNode {
  const [start, setStart] = useState<Start>();
  useEffect(() => void askHost().then(setStart), []);

  if (!start) return <Loading />;
  return (
    <>
      {!start.user && <QueueNotice />}
      <Started {...start} />
    </>
  );
}

function Started(start: Start): ReactNode {
  if (start.connection.mode === 'unset') return <ChooseSource />;
  if (start.outcome.status === 'failed') return <ServerTrouble {...start.outcome} />;
  return <Connected {...start} />;
}

function Connected({ connection, user }: Start): ReactNode {
  // Quietly, because other servers of this protocol lack the call; they are taken to be set up.
  const { data: status, failure, refetch } = useRead(setup.status, {}, { quiet: true });
  if (!status && !failure) return <Loading />;
  if (!status && failure?.kind === 'offline') {
    const isJoined = connection.mode === 'remote' && connection.joinCode;
    return (
      <>
        {user && <QueueNotice />}
        <ServerTrouble reason={isJoined ? HOST_AWAY : SERVER_AWAY} />
      </>
    );
  }
  if (failure?.kind === 'misfit') return <ServerTrouble reason={failure.message} />;
  if (status?.organisationName === null)
    return (
      <SetupWizard
        isLocal={connection.mode === 'local'}
        needsSetupCode={status.needsSetupCode}
        onFailure={refetch}
      />
    );
  if (!user)
    return (
      <>
        <ClockNotice isSignedIn={false} />
        <SignedOutRoutes connection={connection} status={status} />
      </>
    );
  return (
    <>
      <DeskLock user={user} kiosk={Kiosk} />
      <SessionProvider user={user} status={status}>
        <Workplace status={status} />
      </SessionProvider>
    </>
  );
}

function Workplace({ status }: { status: SetupStatus | undefined }): ReactNode {
  const mayManageBackups = useCan(backups.status.access);
  const [isSafeguarding, setIsSafeguarding] = useState(
    mayManageBackups && status?.hasRecoveryCode === false && status.demoAccounts.length === 0,
  );
  return isSafeguarding ? <Safeguard onDone={() => setIsSafeguarding(false)} /> : <Shell />;
}
