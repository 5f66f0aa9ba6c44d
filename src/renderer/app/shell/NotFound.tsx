import { Result } from 'antd';
import type { ReactNode } from 'react';
import { HOME_PATH } from '@shared/platform';
import { PageButton } from '@kit/controls';

export function NotFound(): ReactNode {
  return (
    <Result
      status="404"
      title="找不到这个页面"
      subTitle="地址可能有误，也可能您的账号没有这个页面的权限。"
      extra={
        <PageButton type="primary" to={HOME_PATH}>
          返回首页
        </PageButton>
      }
    />
  );
}
