import { BellOutlined } from '@ant-design/icons';
import { Badge, Button, Empty, Popover, Tabs, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { labels } from '@shared/platform';
import { inbox, unreadCountOf, type Notice } from '@shared/admin';
import { useHostEvent } from '@base/host/use-host-event';
import { api } from '@base/store/api';
import { useAppDispatch } from '@base/store/store';
import { useRead } from '@kit/api';
import { Hint } from '@kit/display';
import { AnnouncementDialog } from './AnnouncementDialog';
import { PriorityTag, toMinute } from './parts';

const INBOX_PATH = '/isps/userAnnouncement';

function Notices({
  notices,
  onOpen,
}: {
  notices: Notice[];
  onOpen: (id: string) => void;
}): ReactNode {
  if (notices.length === 0)
    return <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description="没有未读的消息" />;
  return notices.map(({ id, titile, sendTime, priority }) => (
    <button key={id} type="button" className="bell-item" title={titile} onClick={() => onOpen(id)}>
      <Typography.Text ellipsis>{titile}</Typography.Text>
      <PriorityTag priority={priority} />
      <Hint>{toMinute(sendTime)} 发布</Hint>
    </button>
  ));
}

/** `isLocked` holds back an announcement chosen in a notification, which would be marked read unseen. */
export function Bell({ isLocked }: { isLocked: boolean }): ReactNode {
  const { data: unread } = useRead(inbox.unread, {}, { quiet: true });
  const [isOpen, setIsOpen] = useState(false);
  const [shownId, setShownId] = useState<string>();
  const navigate = useNavigate();
  const dispatch = useAppDispatch();

  function open(id: string | null): void {
    setIsOpen(false);
    if (id) setShownId(id);
    else void navigate(INBOX_PATH);
  }
  useHostEvent('openInbox', open);
  useHostEvent('inboxChanged', () => dispatch(api.util.invalidateTags(['announcement'])));

  const count = unread ? unreadCountOf(unread) : 0;
  const kinds = [
    [labels.msgCategory[1], unread?.anntMsgTotal, unread?.anntMsgList],
    [labels.msgCategory[2], unread?.sysMsgTotal, unread?.sysMsgList],
  ] as const;
  const panel = (
    <div className="bell-panel">
      <Tabs
        centered
        size="small"
        items={kinds.map(([name, total = 0, notices = []]) => ({
          key: name,
          label: `${name}（${total}）`,
          children: <Notices notices={notices} onOpen={open} />,
        }))}
      />
      <Button type="link" block onClick={() => open(null)}>
        查看更多
      </Button>
    </div>
  );

  return (
    <>
      <Popover
        trigger="click"
        placement="bottomRight"
        content={panel}
        open={isOpen}
        onOpenChange={setIsOpen}
      >
        <Button type="text" title="消息" aria-label={`消息：${count} 条未读`}>
          <Badge count={count} size="small" offset={[4, 0]} styles={{ root: { color: 'inherit' } }}>
            <BellOutlined style={{ fontSize: 16 }} />
          </Badge>
        </Button>
      </Popover>
      {shownId && !isLocked && (
        <AnnouncementDialog key={shownId} id={shownId} onClose={() => setShownId(undefined)} />
      )}
    </>
  );
}
