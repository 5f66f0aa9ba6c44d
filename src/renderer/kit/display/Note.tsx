import { Alert, Typography, type AlertProps } from 'antd';
import type { ReactNode } from 'react';

/** A remark above what follows it, across the whole of a form. */
export function Note(alert: AlertProps): ReactNode {
  return <Alert showIcon type="info" {...alert} className="wide note" />;
}

/** Quiet text beside what it explains. */
export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <Typography.Text type="secondary">{children}</Typography.Text>;
}
