import { Alert, Button, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { isOfReplacedData } from '@shared/admin';
import type { RescueAnswer } from '@shared/host/embedded';
import { bridge } from '@base/host/bridge';
import { restart } from '@base/login/restart';
import { Hint } from '@kit/display';
import { DataTable } from '@kit/list';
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
  const [chosen, setChosen] = useState(backups.find((backup) => !isOfReplacedData(backup)));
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
      <Hint>位置：{folder}</Hint>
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
      {chosen?.opensWith && (
        <Input.Password
          aria-label={chosen.opensWith}
          placeholder={`备份时的${chosen.opensWith}`}
          maxLength={200}
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
      )}
      {chosen && (
        <Alert
          type="warning"
          showIcon
          title={`${chosen.createTime} 之后录入的收费、学员和考勤不在这份备份里，须照收据补录。`}
          description="今后的收据号、学号和考号会换用新的号段，不会和已经开出的重复。"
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
