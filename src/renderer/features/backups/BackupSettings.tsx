import { Alert, Button, Card, Descriptions, Result, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { backups, type Backup, type BackupStatus } from '@shared/contract/backups';
import { ActionButton } from '../../kit/ActionButton';
import { useCommand } from '../../kit/api/use-command';
import { useRead, type Reading } from '../../kit/api/use-read';
import { DataTable } from '../../kit/list/DataTable';
import { Loaded } from '../../kit/states';
import { backupColumns } from './columns';
import { FolderDialog, PassphraseDialog, RestoreDialog } from './dialogs';

const ACTIVITIES = {
  backup: '正在备份，其间可以照常工作…',
  restore: '正在恢复，完成后请重新登录…',
};
const link = { type: 'link', size: 'small' } as const;

export default function BackupSettings(): ReactNode {
  const reading = useRead(backups.status, {});
  return (
    <Loaded reading={reading}>
      {(status) =>
        status ? (
          <div className="stack">
            <Settings status={status} />
            <Shelf status={status} reading={reading} />
          </div>
        ) : (
          <Card>
            <Result
              title="数据在 PostgreSQL 中"
              subTitle="请服务器的管理员每天用 pg_dump 备份数据库，并复制数据文件夹里的 files。"
            />
          </Card>
        )
      }
    </Loaded>
  );
}

function Settings({ status }: { status: BackupStatus }): ReactNode {
  const [asking, setAsking] = useState<'folder' | 'passphrase'>();
  const stopEncrypting = useCommand(backups.stopEncrypting);
  const close = (): void => setAsking(undefined);

  const folder = (
    <div>
      {status.folder}
      {status.mayChooseFolder && (
        <Button {...link} onClick={() => setAsking('folder')}>
          更改文件夹
        </Button>
      )}
      {status.isDefaultFolder && (
        <Typography.Paragraph type="warning" style={{ margin: 0 }}>
          和数据在同一块磁盘上，磁盘坏了会一起丢失。请在存放数据的电脑上，改到移动硬盘或另一块磁盘。
        </Typography.Paragraph>
      )}
    </div>
  );
  const encryption = (
    <div>
      {status.isEncrypted ? '已设口令' : '未加密，拿到备份的人都能读到学员和收费资料'}
      <Button {...link} onClick={() => setAsking('passphrase')}>
        {status.isEncrypted ? '更换口令' : '设置口令'}
      </Button>
      {status.isEncrypted && (
        <ActionButton
          {...link}
          confirm={{ question: '确定取消口令吗?', subject: '今后的备份不再加密' }}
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
      children: '最近 7 天各一份、6 个月各一份，另加最近 5 份手动的和 3 份升级前的',
    },
    { label: '位置', children: folder },
    { label: '加密', children: encryption },
  ];
  return (
    <Card size="small" title="自动备份">
      <Descriptions size="small" column={1} items={items} />
      {asking === 'folder' && <FolderDialog status={status} onClose={close} />}
      {asking === 'passphrase' && <PassphraseDialog onClose={close} />}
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
  const [restoring, setRestoring] = useState<Backup>();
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
  const restore = (backup: Backup): ReactNode => (
    <Button {...link} danger disabled={activity !== null} onClick={() => setRestoring(backup)}>
      恢复
    </Button>
  );
  return (
    <Card size="small" title="已有的备份" extra={backUpNow}>
      <div className="stack">
        {activity && <Alert type="info" showIcon title={ACTIVITIES[activity]} />}
        {failure && <Alert type="error" showIcon title={failure} />}
        <DataTable
          source={{ ...reading, rows: status.backups }}
          columns={backupColumns}
          actions={{ width: 70, render: restore }}
          pagination={false}
          whenEmpty="这个文件夹里还没有备份，请点“立即备份”"
        />
      </div>
      {restoring && <RestoreDialog backup={restoring} onClose={() => setRestoring(undefined)} />}
    </Card>
  );
}
