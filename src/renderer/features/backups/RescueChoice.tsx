import { Alert, Button, Input, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import type { RescueAnswer } from '@shared/embedded';
import { bridge } from '../../app/host/bridge';
import { restart } from '../../app/restart';
import { DataTable } from '../../kit/list/DataTable';
import { backupColumns } from './columns';

interface Props extends RescueAnswer {
  isLooking: boolean;
  onLookElsewhere: () => void;
}

export default function RescueChoice({
  folder,
  backups,
  isLooking,
  onLookElsewhere,
}: Props): ReactNode {
  const [isRestoring, setIsRestoring] = useState(false);
  const [chosen, setChosen] = useState(backups[0]);
  const [password, setPassword] = useState('');
  const [reason, setReason] = useState<string>();

  async function restore(): Promise<void> {
    setIsRestoring(true);
    const outcome = await bridge.restoreBackup({ id: chosen?.id ?? '', password });
    setIsRestoring(false);
    if (outcome.status === 'failed') setReason(outcome.reason);
    else restart('/');
  }

  return (
    <div className="stack">
      <Typography.Text type="secondary">位置：{folder}</Typography.Text>
      <DataTable
        source={{
          rows: backups,
          isFetching: isLooking,
          failure: undefined,
          refetch: onLookElsewhere,
        }}
        columns={backupColumns}
        pagination={{ pageSize: 5, size: 'small', hideOnSinglePage: true }}
        rowSelection={{
          type: 'radio',
          columnWidth: 40,
          selectedRowKeys: chosen ? [chosen.id] : [],
          getCheckboxProps: ({ createTime }) => ({ 'aria-label': createTime }),
          onSelect: setChosen,
        }}
        whenEmpty="这里没有备份。请插上存放备份的移动硬盘，再选择文件夹"
      />
      {chosen?.isEncrypted && (
        <Input.Password
          aria-label="备份时的口令"
          placeholder="备份时的口令"
          maxLength={200}
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
      )}
      {reason && <Alert type="error" showIcon title={reason} />}
      <div className="form-actions">
        <Button onClick={onLookElsewhere}>选择其他文件夹</Button>
        <Button
          type="primary"
          disabled={!chosen}
          loading={isRestoring}
          onClick={() => void restore()}
        >
          恢复
        </Button>
      </div>
    </div>
  );
}
