import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useOfflineStatus } from '@base/host/use-offline-status';
import { describePending } from './words';
import './offline.css';

/** Before a login, or with no server at all: nobody may wipe or give away a computer that holds money unawares. */
export function QueueNotice(): ReactNode {
  const status = useOfflineStatus();
  if (!status?.pendingCount) return null;
  const title = `${describePending(status)}。连上服务器并登录后会自动上传`;
  return <Alert className="queue-notice" type="warning" showIcon title={title} />;
}
