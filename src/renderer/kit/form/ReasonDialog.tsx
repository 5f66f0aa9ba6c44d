import type { ReactNode } from 'react';
import type { Endpoint, InputOf } from '@shared/platform';
import { Note } from '../display/Note';
import { Field } from './CommandForm';
import { FormDialog } from './FormDialog';

interface Props<E extends Endpoint> {
  title: string;
  submitText: string;
  endpoint: E;
  input: Omit<InputOf<E>, 'reason'>;
  /** What will happen. */
  children: ReactNode;
  onClose?: () => void;
}

/** For a command that must say why. */
export function ReasonDialog<E extends Endpoint>({
  input,
  children,
  ...dialog
}: Props<E>): ReactNode {
  return (
    <FormDialog {...dialog} width={520} isFinal initialValues={input}>
      <Note type="warning" title={children} />
      <Field name="reason" label="原因" required />
    </FormDialog>
  );
}
