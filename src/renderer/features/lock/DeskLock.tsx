import { Alert, Button, Flex, Form, Input } from 'antd';
import { useInsertionEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { handOver } from '@shared/contract/hand-over';
import { HOME_PATH } from '@shared/product';
import { useHostEvent } from '../../app/host/use-host-event';
import { paths } from '../../app/paths';
import { restart } from '../../app/restart';
import { useSession } from '../../app/session';
import { signOut } from '../../app/sign-out';
import { useAppDispatch, useAppSelector, useHasUnsavedInput } from '../../app/store';
import { CommandForm, Field } from '../../kit/form/CommandForm';
import { useCommandForm } from '../../kit/form/use-command-form';
import { useReturnFocus } from '../../kit/use-return-focus';
import { EntryLayout } from '../setup/EntryLayout';
import { colleaguesWith, lock } from './lock';
import { useIdle } from './use-idle';
import './lock.css';

/** Covers the workspace and keeps it as it was, until its user or a colleague gives a password. */
export function DeskLock(): ReactNode {
  const isLocked = useAppSelector((state) => state.isLocked);
  const idleMinutes = useAppSelector(({ settings }) => settings.lockAfterMinutes);
  const dispatch = useAppDispatch();
  const lockNow = (): void => void dispatch(lock.actions.changed(true));
  useHostEvent('lock', lockNow);
  useIdle(isLocked ? 0 : idleMinutes, lockNow);
  return isLocked && createPortal(<LockScreen />, document.body);
}

/** A class, as `:has()` above `*` would have every change of the page restyle all of it. */
function markPageLocked(): () => void {
  const { classList } = document.documentElement;
  classList.add('locked');
  return () => classList.remove('locked');
}

function LockScreen(): ReactNode {
  const { user } = useSession();
  const hasUnsavedInput = useHasUnsavedInput();
  const dispatch = useAppDispatch();
  const [colleagues] = useState(() => colleaguesWith(user));
  // Before the password takes the focus, or a dialog underneath would take it back.
  useInsertionEffect(markPageLocked, []);
  useReturnFocus();

  const state = useCommandForm({
    endpoint: handOver.take,
    initialValues: { username: user.username, password: '' },
    guardsInput: false,
    onDone({ userInfo }) {
      dispatch(lock.actions.changed(false));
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
    // Escape must not reach a dialog that is open underneath.
    <div className="lock-screen" onKeyDown={(event) => event.stopPropagation()}>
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
            <Alert
              style={{ marginBottom: 16 }}
              type={isReturning ? 'info' : 'warning'}
              showIcon
              title={`${user.realname}还有未保存的内容，换人或退出将丢失它们。`}
            />
          )}
          <Button type="primary" size="large" block htmlType="submit" loading={state.isBusy}>
            {isReturning ? '解锁' : '换人登录'}
          </Button>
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
    </div>
  );
}
