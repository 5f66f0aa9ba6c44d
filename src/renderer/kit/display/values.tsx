// How single values are shown, alike in tables and on detail pages.
import { Typography } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatYuan, type Permission } from '@shared/platform';
import { useCan } from '../controls/use-can';

export const NOTHING = '—';

export function orNothing(value: ReactNode): ReactNode {
  return value === null || value === undefined || value === '' ? NOTHING : value;
}

export function Owed({ yuan }: { yuan: number }): ReactNode {
  return (
    <Typography.Text type={yuan > 0 ? 'danger' : undefined}>{formatYuan(yuan)}</Typography.Text>
  );
}

/** A name links to its record for those who may open it. */
export function RecordLink({
  to,
  access,
  children,
}: {
  to: string;
  access: Permission;
  children: ReactNode;
}): ReactNode {
  return useCan(access) ? <Link to={to}>{children}</Link> : children;
}
