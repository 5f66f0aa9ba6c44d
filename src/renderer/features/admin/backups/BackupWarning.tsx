import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ResultOf } from '@shared/platform';
import { backups } from '@shared/admin';
import { paths } from '@base/addresses/paths';
import { useRead } from '@kit/api';
import { useCan } from '@kit/controls';

/** The gravest first. */
function worryOf(age: ResultOf<typeof backups.age>): string | undefined {
  const [lastDay, offDiskDay] = [age.lastGoodTime?.slice(0, 10), age.lastOffDiskTime?.slice(0, 10)];
  if (age.wereSettingsLost) return '备份的设置损坏或丢失过，需要重新选择第二个位置。';
  if (age.isOld) return lastDay ? `数据从 ${lastDay} 起就没有再备份过。` : '数据还从未备份过。';
  if (!age.lacksOffDiskCopy) return undefined;
  return offDiskDay
    ? `另一块磁盘上的备份还是 ${offDiskDay} 的。`
    : '别的磁盘上还没有备份：存放数据的磁盘坏了，数据和备份会一起丢失。';
}

/** For all staff, since whoever may mend it can go weeks without signing in. */
export function BackupWarning({ isAtRemedy = false }: { isAtRemedy?: boolean }): ReactNode {
  const reading = useRead(backups.age, {}, { quiet: true });
  const canMend = useCan(backups.status.access);
  const worry = reading.data && worryOf(reading.data);
  if (!worry) return null;
  const remedy = canMend ? <Link to={paths.backups}>去处理</Link> : '请告诉管理员。';
  return (
    <Alert
      type="warning"
      showIcon
      title={
        <>
          {worry}
          {!isAtRemedy && remedy}
        </>
      }
    />
  );
}
