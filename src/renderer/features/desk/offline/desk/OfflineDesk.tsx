import { Badge, Flex, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { offlineDesk, type OfflineOverview } from '@shared/desk';
import { useOfflineStatus } from '@base/host/use-offline-status';
import { useRead } from '@kit/api';
import { Dialog, DialogButton } from '@kit/controls';
import { Hint, Loaded, Note, Overlays } from '@kit/display';
import { Children } from './Children';
import { LeadDialog } from './dialogs';
import { Entries } from './Entries';
import { PayDialog } from './PayDialog';
import { Rolls } from './Rolls';
import './offline-desk.css';

const WAITING =
  '退费、选座、调班、约补课、优惠和用余额抵扣，都要服务器核对最新的账和名额，请等恢复后再办。';

export default function OfflineDesk(): ReactNode {
  const overview = useRead(offlineDesk.overview, {}, { quiet: true });
  const status = useOfflineStatus();
  return (
    <Dialog title={`离线前台 · ${overview.data?.schoolName ?? ''}`} width={960}>
      <Overlays>
        {status?.isAway === false && (
          <Note type="success" title="服务器已经恢复，可以关掉这里，回到平常的页面" />
        )}
        <Loaded reading={overview}>
          {(loaded) => <Counter overview={loaded} pendingCount={status?.pendingCount ?? 0} />}
        </Loaded>
        <Hint>{WAITING}</Hint>
      </Overlays>
    </Dialog>
  );
}

function Counter(props: { overview: OfflineOverview; pendingCount: number }): ReactNode {
  const { overview, pendingCount } = props;
  const { allowed, rolls } = overview;
  const newcomers = (
    <Flex gap={8}>
      {allowed.includes('lead') && <DialogButton dialog={<LeadDialog />}>登记意向</DialogButton>}
      {allowed.includes('payment') && (
        <DialogButton dialog={<PayDialog overview={overview} />}>新学员收款</DialogButton>
      )}
    </Flex>
  );
  const queued = (
    <>
      本机记录 <Badge size="small" count={pendingCount} />
    </>
  );
  const rollTab = { key: 'rolls', label: '点名', children: <Rolls rolls={rolls} /> };
  return (
    <Tabs
      className="offline-desk"
      defaultActiveKey={
        allowed.includes('roll') && !allowed.includes('arrival') ? 'rolls' : 'children'
      }
      tabBarExtraContent={newcomers}
      items={[
        { key: 'children', label: '学员', children: <Children overview={overview} /> },
        ...(allowed.includes('roll') ? [rollTab] : []),
        { key: 'entries', label: queued, children: <Entries overview={overview} /> },
      ]}
    />
  );
}
