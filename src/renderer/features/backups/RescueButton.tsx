import { Alert, Button, Input, Typography, type ButtonProps } from 'antd';
import { useState, type ReactNode } from 'react';
import type { RescueAnswer } from '@shared/embedded';
import { bridge } from '../../app/host/bridge';
import { useIsDesktop } from '../../app/host/use-is-desktop';
import { restart } from '../../app/restart';
import { Dialog } from '../../kit/Dialog';
import { DataTable } from '../../kit/list/DataTable';
import { backupColumns } from './columns';

/** Restores without a login, which the host allows only over damaged data or none. A browser cannot. */
export function RescueButton({ type }: Pick<ButtonProps, 'type'>): ReactNode {
  const [found, setFound] = useState<RescueAnswer | null>(null);
  const [isLooking, setIsLooking] = useState(false);
  if (!useIsDesktop()) return null;

  function look(elsewhere: boolean): void {
    setIsLooking(true);
    void bridge
      .findBackups({ elsewhere })
      .then(setFound)
      .finally(() => setIsLooking(false));
  }

  return (
    <>
      <Button type={type} loading={isLooking} onClick={() => look(false)}>
        从备份恢复
      </Button>
      {found && (
        <Dialog title="从备份恢复" width={680} onClose={() => setFound(null)}>
          <Choice
            key={found.folder}
            {...found}
            isLooking={isLooking}
            onLookElsewhere={() => look(true)}
          />
        </Dialog>
      )}
    </>
  );
}

interface ChoiceProps extends RescueAnswer {
  isLooking: boolean;
  onLookElsewhere: () => void;
}

function Choice({ folder, backups, isLooking, onLookElsewhere }: ChoiceProps): ReactNode {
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
