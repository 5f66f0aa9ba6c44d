import { Button, Flex, Form, Input } from 'antd';
import {
  Suspense,
  useEffect,
  useInsertionEffect,
  useState,
  type ComponentType,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import { HOME_PATH, type UserInfo } from '@shared/platform';
import { handOver } from '@shared/admin';
import { paths } from '@base/addresses/paths';
import { describeFailure } from '@base/failure';
import { bridge } from '@base/host/bridge';
import { useHostEvent } from '@base/host/use-host-event';
import { colleaguesWith, setLocked, useIsKiosk, useIsLocked } from '@base/login/lock';
import { restart } from '@base/login/restart';
import { signOut } from '@base/login/sign-out';
import { api, EVERYTHING } from '@base/store/api';
import { useAppDispatch, useAppSelector, useHasUnsavedInput } from '@base/store/store';
import { Note } from '@kit/display';
import { CommandForm, Field, useCommandForm } from '@kit/form';
import { useReturnFocus } from '@kit/hooks';
import { EntryLayout } from '@kit/page';
import { SubmitButton } from '../parts';
import { useIdle } from './use-idle';
import './lock.css';

const RETRY_MS = 2000;

const lockNow = (): void => setLocked(true);

interface Props {
  user: UserInfo;
  /** What a desk that has been made a kiosk shows instead of the password. */
  kiosk: ComponentType<{ onLeave: () => void }>;
}

/** Covers the workspace and keeps it as it was, until its user or a colleague gives a password. */
export function DeskLock(props: Props): ReactNode {
  const isLocked = useIsLocked();
  const idleMinutes = useAppSelector(({ settings }) => settings.lockAfterMinutes);
  const dispatch = useAppDispatch();
  useHostEvent('lock', lockNow);
  useIdle(isLocked ? 0 : idleMinutes, lockNow);
  useEffect(() => {
    if (!isLocked) return undefined;
    const stopTelling = tellServer();
    return () => {
      stopTelling();
      // A locked login hears nothing of other desks' changes.
      dispatch(api.util.invalidateTags([EVERYTHING]));
    };
  }, [isLocked, dispatch]);
  return isLocked && createPortal(<Cover {...props} />, document.body);
}

/** Goes on trying while the server is away, until the function that it returns is called. */
function tellServer(): () => void {
  let isWanted = true;
  async function attempt(): Promise<void> {
    if (!isWanted) return;
    const reply = await bridge.request({ path: handOver.lock.path, input: {} });
    const mayPass = describeFailure(reply)?.kind === 'offline' || Number(reply.status) >= 500;
    if (mayPass) setTimeout(() => void attempt(), RETRY_MS);
  }
  void attempt();
  return () => void (isWanted = false);
}

/** A class, as `:has()` above `*` would have every change of the page restyle all of it. */
function markPageLocked(): () => void {
  const { classList } = document.documentElement;
  classList.add('locked');
  return () => classList.remove('locked');
}

function Cover({ user, kiosk: Kiosk }: Props): ReactNode {
  const isKiosk = useIsKiosk();
  const [isLeaving, setIsLeaving] = useState(false);
  // Before the password takes the focus, or a dialog underneath would take it back.
  useInsertionEffect(markPageLocked, []);
  useReturnFocus();
  // A child may have pressed the way out.
  useIdle(isLeaving ? 1 : 0, () => setIsLeaving(false));
  return (
    // Escape must not reach a dialog that is open underneath.
    <div className="lock-screen" onKeyDown={(event) => event.stopPropagation()}>
      {isKiosk && !isLeaving ? (
        <Suspense>
          <Kiosk onLeave={() => setIsLeaving(true)} />
        </Suspense>
      ) : (
        <Unlocking user={user} />
      )}
    </div>
  );
}

function Unlocking({ user }: { user: UserInfo }): ReactNode {
  const hasUnsavedInput = useHasUnsavedInput();
  const [colleagues] = useState(() => colleaguesWith(user));

  const state = useCommandForm({
    endpoint: handOver.take,
    initialValues: { username: user.username, password: '' },
    guardsInput: false,
    onDone({ userInfo }) {
      setLocked(false);
      if (userInfo.id !== user.id) restart(HOME_PATH);
    },
  });
  const username = Form.useWatch('username', state.form) ?? user.username;
  const isReturning = username.trim().toLowerCase() === user.username;

  function choose(chosen: string): void {
    state.form.setFieldsValue({ username: chosen, password: '' });
    state.form.focusField('password');
  }

  return (
    <EntryLayout caption={`${user.realname}已锁屏。输入密码继续，或换一位同事登录`} width={400}>
      {colleagues.length > 1 && (
        <Flex wrap gap={8} style={{ marginBottom: 16 }}>
          {colleagues.map((colleague) => (
            <Button
              key={colleague.username}
              color={colleague.username === username ? 'primary' : 'default'}
              variant="outlined"
              onClick={() => choose(colleague.username)}
            >
              {colleague.realname}
            </Button>
          ))}
        </Flex>
      )}
      <CommandForm state={state}>
        <Field name="username" label="账号">
          <Input size="large" />
        </Field>
        <Field name="password" label="密码">
          <Input.Password size="large" autoFocus autoComplete="off" />
        </Field>
        {hasUnsavedInput && (
          <Note
            type={isReturning ? 'info' : 'warning'}
            title={`${user.realname}还有未保存的内容，换人或退出将丢失它们。`}
          />
        )}
        <SubmitButton isBusy={state.isBusy}>{isReturning ? '解锁' : '换人登录'}</SubmitButton>
        <Button
          type="link"
          block
          style={{ marginTop: 8 }}
          onClick={() => void signOut(paths.login)}
        >
          退出登录
        </Button>
      </CommandForm>
    </EntryLayout>
  );
}
