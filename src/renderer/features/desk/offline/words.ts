import { formatYuan } from '@shared/platform';
import type { OfflineStatus } from '@shared/host/offline';

export const describePending = ({ pendingCount, pendingAmount }: OfflineStatus): string =>
  `本机有 ${pendingCount} 条离线记录还没上传${pendingAmount ? `，其中收款 ${formatYuan(pendingAmount)} 元` : ''}`;

/** What signing out would mean just now, if anything. */
export function offlineWarning(status: OfflineStatus | null): string {
  if (!status) return '';
  const kept = `${describePending(status)}。它们会保留，等有人在本机登录后上传。`;
  const cutOff = '服务器断开了，退出后本机的副本会清除，恢复连接之前不能再登录。';
  return (status.isAway && status.copyTime ? cutOff : '') + (status.pendingCount ? kept : '');
}
