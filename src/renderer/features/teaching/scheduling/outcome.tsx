import { App } from 'antd';
import type { ReactNode } from 'react';
import type { Endpoint, InputOf, z } from '@shared/platform';
import { CLASH_MESSAGE, CLASH_WARNING, type Outcome } from '@shared/teaching';
import { useCommand } from '@kit/api';
import { ActionButton, type ActionProps } from '@kit/controls';

/** The answer to a saved clash is a code for programs, which staff get in words. */
export function useOutcomeReport(): (outcome: Outcome) => void {
  const { message } = App.useApp();
  return ({ clashes }) => {
    // Toasts are keyed by their text, so this takes the place of the answer's own before it shows.
    if (clashes.length > 0) void message.warning({ key: CLASH_MESSAGE, content: CLASH_WARNING });
  };
}

/** A button that changes lessons with no form to fill in. */
export function ScheduleAction<E extends Endpoint<z.ZodType, z.ZodType<Outcome>>>({
  endpoint,
  input,
  ...button
}: Omit<ActionProps, 'onClick'> & { endpoint: E; input: InputOf<E> }): ReactNode {
  const send = useCommand(endpoint);
  const report = useOutcomeReport();

  async function act(): Promise<void> {
    const answer = await send(input);
    if (!answer.failure) report(answer.result);
  }
  return <ActionButton access={endpoint.access} {...button} onClick={act} />;
}
