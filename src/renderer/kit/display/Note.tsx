import { Alert, type AlertProps } from 'antd';
import type { ReactNode } from 'react';

/** A remark above what follows it, across the whole of a form. */
export function Note(alert: AlertProps): ReactNode {
  return <Alert showIcon type="info" {...alert} className="wide note" />;
}
