import { Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { trials, trialStates, type TrialState } from '@shared/desk';
import { useCommand } from '@kit/api';
import { optionsOf } from '@kit/controls';

interface Props {
  id: string;
  state: TrialState;
  label: string;
  disabled?: boolean;
  size?: 'small';
}

/** Saved at once, apart from any roll call. */
export function TrialMark({ id, state, label, disabled, size }: Props): ReactNode {
  const send = useCommand(trials.mark);
  const [isSending, setIsSending] = useState(false);

  async function mark(chosen: TrialState): Promise<void> {
    setIsSending(true);
    await send({ id, state: chosen });
    setIsSending(false);
  }

  return (
    <Radio.Group
      aria-label={label}
      optionType="button"
      buttonStyle="solid"
      size={size}
      disabled={disabled || isSending}
      value={state}
      options={optionsOf(trialStates)}
      onChange={({ target }) => void mark(target.value as TrialState)}
    />
  );
}
