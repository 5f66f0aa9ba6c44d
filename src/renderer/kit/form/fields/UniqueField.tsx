import { Form } from 'antd';
import type { ReactNode } from 'react';
import { uniqueness, type InputOf } from '@shared/platform';
import { useRead } from '../../api/use-read';
import { useDebounced } from '../../hooks/use-debounced';
import { Field, type FieldProps } from '../CommandForm';

const TYPING_PAUSE_MS = 400;

interface Props extends FieldProps<string> {
  among: Omit<InputOf<typeof uniqueness.check>, 'fieldVal'>;
}

/** Says that a value is taken while it is still being typed. */
export function UniqueField({ among, ...field }: Props): ReactNode {
  const typed = (Form.useWatch<string | null>(field.name) ?? '').trim();
  const fieldVal = useDebounced(typed, TYPING_PAUSE_MS);
  const { failure } = useRead(uniqueness.check, fieldVal ? { ...among, fieldVal } : null, {
    quiet: true,
  });
  const isTaken = typed !== '' && typed === fieldVal && failure?.kind === 'refused';
  return <Field {...field} complaint={isTaken ? failure.message : undefined} />;
}
