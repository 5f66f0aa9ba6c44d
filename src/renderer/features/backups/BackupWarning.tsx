import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { backups } from '@shared/contract/backups';
import { paths } from '../../app/paths';
import { useOtherDesks } from '../../kit/api/use-other-desks';
import { useRead } from '../../kit/api/use-read';
import { useCan } from '../../kit/use-can';

/** For all staff, since whoever may mend it can go weeks without signing in. */
export function BackupWarning(): ReactNode {
  const reading = useRead(backups.age, {}, { quiet: true });
  const canMend = useCan(backups.status.access);
  useOtherDesks(reading);
  if (!reading.data?.isOld) return null;
  const lastDay = reading.data.lastGoodTime?.slice(0, 10);
  const fact = lastDay ? `数据从 ${lastDay} 起就没有再备份过。` : '数据还从未备份过。';
  const remedy = canMend ? <Link to={paths.backups}>查看原因</Link> : '请告诉管理员。';
  return (
    <Alert
      type="warning"
      showIcon
      title={
        <>
          {fact}
          {remedy}
        </>
      }
    />
  );
}
