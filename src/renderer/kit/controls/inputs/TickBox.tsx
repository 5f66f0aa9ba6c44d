import { Checkbox } from 'antd';
import type { ReactNode } from 'react';

interface Props {
  id?: string;
  value?: boolean;
  onChange?: (value: boolean) => void;
  children: ReactNode;
}

/** A checkbox with the `value` and `onChange` that a `Field` gives its control. */
export function TickBox({ value, onChange, ...box }: Props): ReactNode {
  return (
    <Checkbox {...box} checked={value} onChange={({ target }) => onChange?.(target.checked)} />
  );
}
