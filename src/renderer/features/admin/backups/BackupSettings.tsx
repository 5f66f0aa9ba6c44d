import { Alert, Card, Descriptions } from 'antd';
import type { ReactNode } from 'react';
import { backups, type Backup, type BackupStatus } from '@shared/admin';
import { useCommand, useRead, type Reading } from '@kit/api';
import { ActionButton, DialogButton, DialogLink } from '@kit/controls';
import { Loaded } from '@kit/display';
import { DataTable, type Column } from '@kit/list';
import { BackupWarning } from './BackupWarning';
import { RestoreDialog } from './RestoreDialog';
import { backupColumns } from './columns';
import { FolderDialog, PassphraseDialog, RecoveryCodeDialog } from './dialogs';

const ACTIVITIES = {
  backup: '正在备份，其间可以照常工作…',
  restore: '正在恢复，其间各处都不能保存。完成后请重新登录…',
};
const link = { type: 'link', size: 'small' } as const;

export default function BackupSettings(): ReactNode {
  const reading = useRead(backups.status, {});
  return (
    <Loaded reading={reading}>
      {(status) => (
        <div className="stack">
          <BackupWarning isAtRemedy />
          <Settings status={status} />
          <Shelf status={status} reading={reading} />
        </div>
      )}
    </Loaded>
  );
}

function Settings({ status }: { status: BackupStatus }): ReactNode {
  const stopEncrypting = useCommand(backups.stopEncrypting);

  const secondPlace = (
    <div>
      {status.isDefaultFolder ? '还没有选择' : status.folder}
      {status.mayChooseFolder && (
        <DialogButton
          {...link}
          dialog={(close) => <FolderDialog status={status} onClose={close} />}
        >
          {status.isDefaultFolder ? '选择位置' : '更改位置'}
        </DialogButton>
      )}
    </div>
  );
  const recoveryCode = (
    <div>
      {status.hasRecoveryCode
        ? '已启用。备份都已加密，在别的电脑上凭它恢复'
        : `还没有。备份都已加密，暂时凭${status.isEncrypted ? '口令' : '总部管理员的登录密码'}打开`}
      {status.maySetRecoveryCode && (
        <DialogButton
          {...link}
          dialog={(close) => <RecoveryCodeDialog status={status} onClose={close} />}
        >
          {status.hasRecoveryCode ? '换一个' : '生成恢复码'}
        </DialogButton>
      )}
    </div>
  );
  const passphrase = (
    <div>
      {status.isEncrypted ? '已设，也能打开备份' : '未设，可以不设'}
      <DialogButton {...link} dialog={(close) => <PassphraseDialog onClose={close} />}>
        {status.isEncrypted ? '更换口令' : '设置口令'}
      </DialogButton>
      {status.isEncrypted && (
        <ActionButton
          {...link}
          confirm={{ question: '确定取消口令吗?', subject: '今后的备份仍然加密，但不能再用它打开' }}
          onClick={() => stopEncrypting({})}
        >
          取消口令
        </ActionButton>
      )}
    </div>
  );
  const items = [
    { label: '时间', children: '每天一次，升级之前再一次。包含全部记录、附件和视频，写完即校验' },
    {
      label: '保留',
      children: '最近 7 天各一份、6 个月各一份，另加这期间最近 5 份手动的，升级前、恢复前的各 3 份',
    },
    { label: '第一个位置', children: status.firstFolder },
    { label: '第二个位置', children: secondPlace },
    { label: '恢复码', children: recoveryCode },
    { label: '口令', children: passphrase },
  ];
  return (
    <Card size="small" title="自动备份">
      <Descriptions size="small" column={1} items={items} />
    </Card>
  );
}

function Shelf({
  status,
  reading,
}: {
  status: BackupStatus;
  reading: Reading<unknown>;
}): ReactNode {
  const start = useCommand(backups.start);
  const { activity, failure } = status;
  const backUpNow = (
    <ActionButton
      type="primary"
      size="small"
      disabled={activity !== null}
      onClick={() => start({})}
    >
      立即备份
    </ActionButton>
  );
  const restore = (backup: Backup): ReactNode =>
    backup.reason !== 'damaged' && (
      <DialogLink
        size="small"
        danger
        disabled={activity !== null}
        dialog={<RestoreDialog backup={backup} />}
      >
        恢复
      </DialogLink>
    );
  const places: Column<Backup> = {
    field: 'folders',
    title: '存放在',
    width: 190,
    render: ({ folders }) =>
      folders
        .map((folder) => (folder === status.firstFolder ? '第一个位置' : '第二个位置'))
        .join('、'),
  };
  const encryption: Column<Backup> = {
    field: 'isEncrypted',
    title: '加密',
    width: 70,
    render: (row) => (row.isEncrypted ? '是' : '否'),
  };
  return (
    <Card size="small" title="已有的备份" extra={backUpNow}>
      <div className="stack">
        {activity && <Alert type="info" showIcon title={ACTIVITIES[activity]} />}
        {failure && <Alert type="error" showIcon title={failure} />}
        <DataTable
          source={{ ...reading, rows: status.backups }}
          columns={[...backupColumns, places, encryption]}
          actions={{ width: 70, render: restore }}
          whenEmpty="还没有备份，请点“立即备份”"
        />
      </div>
    </Card>
  );
}
