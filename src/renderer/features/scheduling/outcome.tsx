import { App } from 'antd';
import type { ReactNode } from 'react';
import type { z } from '@shared/zod';
import type { Endpoint, InputOf } from '@shared/contract/endpoint';
import { CLASH_MESSAGE, CLASH_WARNING, type Outcome } from '@shared/contract/scheduling';
import { ActionButton } from '../../kit/ActionButton';
import { useCommand } from '../../kit/api/use-command';
import { feedback } from '../../kit/feedback';

/** Says what a saved change to lessons needs the scheduler to know. */
export function useOutcomeReport(): (outcome: Omit<Outcome, 'count'>) => void {
  const { message } = App.useApp();
  return ({ clashes, warnings }) => {
    // Toasts are keyed by their text, so this takes the place of the answer's own before it shows.
    if (clashes.length > 0) void message.warning({ key: CLASH_MESSAGE, content: CLASH_WARNING });
    if (warnings.length === 0) return;
    const content = warnings.map((warning) => <p key={warning}>{warning}</p>);
    void feedback.acknowledge({ title: '已保存，请留意', content });
  };
}

type ButtonProps = Omit<Parameters<typeof ActionButton>[0], 'onClick'>;

/** A button that changes lessons with no form to fill in. */
export function ScheduleAction<E extends Endpoint<z.ZodType, z.ZodType<Outcome>>>({
  endpoint,
  input,
  ...button
}: ButtonProps & { endpoint: E; input: InputOf<E> }): ReactNode {
  const send = useCommand(endpoint);
  const report = useOutcomeReport();

  async function act(): Promise<void> {
    const answer = await send(input);
    if (!answer.failure) report(answer.result);
  }
  return <ActionButton access={endpoint.access} {...button} onClick={act} />;
}
