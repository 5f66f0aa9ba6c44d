import { Breadcrumb } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { GROUP_COMPONENT, HOME_PATH } from '@shared/platform';
import { AS_LEFT } from '@base/addresses/paths';
import type { Page } from '@base/addresses/routing';

export function PageTrail({ page: { entry, ancestors } }: { page: Page }): ReactNode {
  const above = ancestors.map(({ path, component, meta }) => ({
    title:
      component === GROUP_COMPONENT ? (
        meta.title
      ) : (
        <Link to={path} {...AS_LEFT}>
          {meta.title}
        </Link>
      ),
  }));
  const home = { title: <Link to={HOME_PATH}>首页</Link> };
  return (
    <Breadcrumb className="page-trail" items={[home, ...above, { title: entry.meta.title }]} />
  );
}
