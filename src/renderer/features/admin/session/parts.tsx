// What the pages before the login have in common.
import { Button, Input, Result, type ResultProps } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { InputOf } from '@shared/platform';
import { signIn } from '@shared/admin';
import { paths } from '@base/addresses/paths';
import { useCommand } from '@kit/api';
import { Field } from '@kit/form';

const RESEND_SECONDS = 60;

export function SubmitButton(props: { isBusy: boolean; children: string }): ReactNode {
  return (
    <Button type="primary" size="large" block htmlType="submit" loading={props.isBusy}>
      {props.children}
    </Button>
  );
}

export function BackToLogin(): ReactNode {
  return (
    <div style={{ marginTop: 12, textAlign: 'center' }}>
      <Link to={paths.login}>返回登录</Link>
    </div>
  );
}

export function Notice(props: Pick<ResultProps, 'status' | 'title' | 'subTitle'>): ReactNode {
  return <Result {...props} extra={<BackToLogin />} />;
}

interface CodeFieldProps {
  name: string;
  required?: boolean;
  size?: 'large';
  /** Asked at the click, since the number may be in the same form. */
  recipient: () => InputOf<typeof signIn.sendCode>;
}

/** The box for an SMS code, with the button that sends one. */
export function CodeField({ recipient, size, ...field }: CodeFieldProps): ReactNode {
  const sendCode = useCommand(signIn.sendCode);
  const [isSending, setIsSending] = useState(false);
  const [wait, setWait] = useState(0);
  useEffect(() => {
    if (wait === 0) return undefined;
    const timer = setTimeout(() => setWait(wait - 1), 1000);
    return () => clearTimeout(timer);
  }, [wait]);

  async function send(): Promise<void> {
    setIsSending(true);
    const { failure } = await sendCode(recipient());
    setIsSending(false);
    if (!failure) setWait(RESEND_SECONDS);
  }

  const button = (
    <Button
      type="link"
      size="small"
      style={{ height: 22, padding: 0 }}
      loading={isSending}
      disabled={wait > 0}
      onClick={() => void send()}
    >
      {wait > 0 ? `${wait} 秒后可重发` : '获取验证码'}
    </Button>
  );
  return (
    <Field {...field} label="验证码">
      <Input size={size} inputMode="numeric" autoComplete="one-time-code" suffix={button} />
    </Field>
  );
}
