import { Form } from 'antd';
import type { ReactNode } from 'react';

/** Labels a choice that was not made in this form. Unlike the opened row's name, it follows `CatchUp`. */
export function StoredName<Row>({ field }: { field: keyof Row & string }): ReactNode {
  return Form.useWatch<string | undefined>([String(field)], { preserve: true });
}
