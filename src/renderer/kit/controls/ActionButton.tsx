import { ArrowLeftOutlined } from '@ant-design/icons';
import { Button, Flex, type ButtonProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Access } from '@shared/platform';
import { AS_LEFT } from '@base/addresses/paths';
import { feedback } from '@base/feedback';
import { useAllowance } from './use-can';

export interface ActionProps extends Omit<ButtonProps, 'onClick'> {
  access?: Access;
  /** Why it cannot be used just now, which disables it. */
  whyNot?: string;
  /** Asked first; `subject` names what the question is about. */
  confirm?: { question: string; subject: string };
  onClick: () => unknown;
}

/** A button that owns its permission, its confirmation and its busy state. */
export function ActionButton({
  access = 'signedIn',
  whyNot,
  confirm,
  onClick,
  disabled,
  icon,
  ...button
}: ActionProps): ReactNode {
  const allowance = useAllowance(access);
  const [isBusy, setIsBusy] = useState(false);
  if (allowance === 'hidden') return null;

  async function act(): Promise<void> {
    const question = confirm && {
      title: confirm.question,
      content: confirm.subject,
      okButtonProps: { danger: button.danger },
    };
    if (question && !(await feedback.confirm(question))) return;
    const work = onClick();
    if (!(work instanceof Promise)) return;
    setIsBusy(true);
    await work.finally(() => setIsBusy(false));
  }

  return (
    <Button
      title={whyNot}
      {...button}
      icon={icon && <Flex aria-hidden>{icon}</Flex>}
      loading={isBusy}
      disabled={disabled || Boolean(whyNot) || allowance === 'disabled'}
      onClick={() => void act()}
    />
  );
}

/** The same, as in a table's row. */
export function ActionLink(props: Omit<ActionProps, 'type'>): ReactNode {
  return <ActionButton {...props} type="link" />;
}

/** Leads to another page. */
export function PageButton({
  to,
  ...button
}: Omit<ActionProps, 'onClick'> & { to: string }): ReactNode {
  const navigate = useNavigate();
  return <ActionButton {...button} onClick={() => void navigate(to)} />;
}

/** Leads back to a list, as the user left it. */
export function BackButton({
  to,
  children = '返回',
}: {
  to: string;
  children?: string;
}): ReactNode {
  const navigate = useNavigate();
  return (
    <ActionButton icon={<ArrowLeftOutlined />} onClick={() => void navigate(to, AS_LEFT)}>
      {children}
    </ActionButton>
  );
}
