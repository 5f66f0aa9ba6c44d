import { Alert, App, Button } from 'antd';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { epochOf, MINUTE_MS } from '@shared/platform';
import { offline } from '@shared/desk';
import type { OfflineStatus } from '@shared/host/offline';
import { paths, withQuery } from '@base/addresses/paths';
import { feedback } from '@base/feedback';
import { useHostEvent } from '@base/host/use-host-event';
import { isWorkingOffline, useOfflineStatus } from '@base/host/use-offline-status';
import { api, EVERYTHING } from '@base/store/api';
import { useAppDispatch, useAppSelector } from '@base/store/store';
import { useCan } from '@kit/controls';
import { Opened } from '@kit/display';
import { useNow } from '@kit/hooks';
import { lazy } from '@kit/page';
import { describePending } from './words';
import './offline.css';

export const OfflineDesk = lazy(() => import('./desk/OfflineDesk'));

const LACKS = {
  keyring: '这台电脑没有可用的系统密钥库，不能保存离线副本，所以要等服务器恢复才能工作',
  expired: '本机的副本已经过期并清除，要等服务器恢复才能工作',
};

function ageOf(copyTime: string, nowMs: number): string {
  const minutes = Math.ceil((nowMs - epochOf(copyTime)) / MINUTE_MS);
  if (minutes < 1) return '刚才';
  return minutes < 120 ? ` ${minutes} 分钟前` : ` ${Math.round(minutes / 60)} 小时前`;
}

function troubleIn(status: OfflineStatus): string | undefined {
  const { isAway, lack, trouble, pendingCount, unreadableCount } = status;
  const pending = pendingCount > 0 ? `${describePending(status)}。` : '';
  if (isAway && (lack ?? pending)) return pending + (lack ? LACKS[lack] : '');
  if (trouble && pending) return pending + trouble;
  return unreadableCount > 0
    ? '本机有离线记录打不开，系统密钥库可能锁着或已更换。文件没有动，请按临时收据核对，并联系管理员'
    : undefined;
}

/** What the screens show came from the copy, or predates the delivery. */
function useReturnOfServer(isAway: boolean): void {
  const dispatch = useAppDispatch();
  const { notification } = App.useApp();
  const navigate = useNavigate();
  const maySettle = useCan(offline.list.access);
  const wasAway = useRef(isAway);
  useEffect(() => {
    if (wasAway.current && !isAway) dispatch(api.util.invalidateTags([EVERYTHING]));
    wasAway.current = isAway;
  }, [isAway, dispatch]);

  useHostEvent('offlineDelivered', ({ applied, held }) => {
    dispatch(api.util.invalidateTags([EVERYTHING]));
    if (held === 0) return feedback.success(`${applied} 条离线记录已上传入账`);
    function settle(): void {
      notification.destroy('held');
      void navigate(withQuery(paths.offlineEntries, { state: 'held' }));
    }
    notification.warning({
      key: 'held',
      duration: false,
      title: `${held} 条离线记录没能入账`,
      description: `${applied ? `其余 ${applied} 条已入账。` : ''}它们已存在服务器的“离线记录”里，${maySettle ? '请逐条处理' : '请告诉校长处理'}。`,
      actions: maySettle && <Button onClick={settle}>去处理</Button>,
    });
  });
}

/** Says that the desk is working from its copy, and leads to what can be done meanwhile. */
export function OfflineNotice(): ReactNode {
  const status = useOfflineStatus();
  const isOffline = useAppSelector((state) => state.connectivity.isOffline);
  const nowMs = useNow();
  const [isOpen, setIsOpen] = useState(false);
  useReturnOfServer(status?.isAway ?? false);
  if (!status) return null;

  const trouble = troubleIn({ ...status, isAway: status.isAway || isOffline });
  return (
    <>
      {isWorkingOffline(status) ? (
        <Alert
          className="offline-notice"
          type="warning"
          showIcon
          title={`服务器断开了，正在自动重连。现在用的是本机${ageOf(status.copyTime, nowMs)}的副本`}
          description={
            status.pendingCount > 0
              ? `${describePending(status)}，恢复后自动入账。`
              : '签到照常；查学员、点名、请假、登记意向和收款请到离线前台。其他页面要等服务器恢复，已填写的内容不会丢失。'
          }
          action={
            <Button type="primary" onClick={() => setIsOpen(true)}>
              离线前台
            </Button>
          }
        />
      ) : (
        trouble && <Alert className="offline-notice" type="error" showIcon title={trouble} />
      )}
      {isOpen && <Opened overlay={<OfflineDesk />} onClose={() => setIsOpen(false)} />}
    </>
  );
}
