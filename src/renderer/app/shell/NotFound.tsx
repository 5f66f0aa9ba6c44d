import { Button, Result } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { HOME_PATH } from '@shared/platform';

export function NotFound(): ReactNode {
  const navigate = useNavigate();
  return (
    <Result
      status="404"
      title="找不到这个页面"
      subTitle="地址可能有误，也可能您的账号没有这个页面的权限。"
      extra={
        <Button type="primary" onClick={() => void navigate(HOME_PATH)}>
          返回首页
        </Button>
      }
    />
  );
}
