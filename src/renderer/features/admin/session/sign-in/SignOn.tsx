import { Button } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { signIn, type SetupStatus } from '@shared/admin';
import { paths } from '@base/addresses/paths';
import { afterLogin } from '@base/addresses/routing';
import { feedback } from '@base/feedback';
import { bridge } from '@base/host/bridge';
import { restart } from '@base/login/restart';
import { useCommand } from '@kit/api';
import { Loading } from '@kit/display';

/** Where to go afterwards. It outlives the page, which a browser leaves for the CAS server's. */
const DESTINATION_KEY = 'Sign-On-Destination';

/** Says whether the ticket opened a login. */
function useTicket(): (ticket: string) => Promise<boolean> {
  const validate = useCommand(signIn.byCas);
  return async (ticket) => {
    const destination = sessionStorage.getItem(DESTINATION_KEY);
    sessionStorage.removeItem(DESTINATION_KEY);
    // A ticket that this tab never asked for may be someone else's, planted by a link.
    if (!destination || (await validate({ ticket })).failure) return false;
    restart(destination);
    return true;
  };
}

interface Props {
  addresses: NonNullable<SetupStatus['signOn']>;
}

export function SignOnButton({ addresses }: Props): ReactNode {
  const { search } = useLocation();
  const redeem = useTicket();
  const [isBusy, setIsBusy] = useState(false);

  async function start(): Promise<void> {
    sessionStorage.setItem(DESTINATION_KEY, afterLogin(search));
    setIsBusy(true);
    const outcome = await bridge.signOn(addresses);
    if (outcome.status === 'ticket') await redeem(outcome.ticket);
    if (outcome.status === 'failed') feedback.error(outcome.reason);
    setIsBusy(false);
  }

  return (
    <Button
      block
      size="large"
      style={{ marginTop: 12 }}
      loading={isBusy}
      onClick={() => void start()}
    >
      统一身份认证登录
    </Button>
  );
}

/** Where a browser lands when the CAS server sends it back. */
export function SignOnReturn({ ticket }: { ticket: string }): ReactNode {
  const navigate = useNavigate();
  const redeem = useTicket();
  const finish = useEffectEvent(async () => {
    if (!(await redeem(ticket))) await navigate(paths.login, { replace: true });
  });
  useEffect(() => void finish(), []);
  return <Loading />;
}
