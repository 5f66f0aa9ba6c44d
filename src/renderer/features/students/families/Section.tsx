import { Typography } from 'antd';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, actions, children }: Props): ReactNode {
  return (
    <section aria-label={title} className="family-section">
      <div className="toolbar">
        <Typography.Text strong>{title}</Typography.Text>
        <div className="toolbar-actions">{actions}</div>
      </div>
      {children}
    </section>
  );
}
