import { Card, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { CodeList } from './CodeList';
import { Inbox } from './Inbox';

export default function Enquiries(): ReactNode {
  return (
    <Card size="small">
      <Tabs
        size="small"
        items={[
          { key: 'inbox', label: '收到的咨询', children: <Inbox /> },
          { key: 'codes', label: '二维码', children: <CodeList /> },
        ]}
      />
    </Card>
  );
}
