import { Button, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { Note } from '@kit/display';
import { EntryLayout } from '@kit/page';
import { connectTo } from './change-source';

const LAST_HOST_KEY = 'last-host-address';

interface Typed {
  url: string;
  joinCode: string;
}

export function JoinHost({ onBack }: { onBack: () => void }): ReactNode {
  const [isBusy, setIsBusy] = useState(false);
  const [reason, setReason] = useState<string>();

  async function join(typed: Typed): Promise<void> {
    localStorage.setItem(LAST_HOST_KEY, typed.url);
    setIsBusy(true);
    setReason(await connectTo({ mode: 'remote', ...typed }));
    setIsBusy(false);
  }

  return (
    <EntryLayout caption="加入主机" width={480}>
      <Form<Typed>
        layout="vertical"
        initialValues={{ url: localStorage.getItem(LAST_HOST_KEY) ?? '', joinCode: '' }}
        onFinish={(typed) => void join(typed)}
      >
        <Form.Item name="url" label="主机地址" required>
          <Input autoFocus maxLength={500} placeholder="如 192.168.1.20:8743" />
        </Form.Item>
        <Form.Item
          name="joinCode"
          label="加入码"
          required
          extra="两项都在主机的“系统管理 → 局域网共享”里"
        >
          <Input maxLength={100} placeholder="16 位，不分大小写" />
        </Form.Item>
        {reason && <Note type="error" title={reason} />}
        <div className="form-actions">
          <Button onClick={onBack}>返回</Button>
          <Button type="primary" htmlType="submit" loading={isBusy}>
            加入
          </Button>
        </div>
      </Form>
    </EntryLayout>
  );
}
