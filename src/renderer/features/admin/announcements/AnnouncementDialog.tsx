import { FullscreenExitOutlined, FullscreenOutlined } from '@ant-design/icons';
import { Button, Flex, Typography } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { announcements, inbox } from '@shared/admin';
import { useCommand, useRead } from '@kit/api';
import { Dialog } from '@kit/controls';
import { Loaded, RichText } from '@kit/display';
import { PriorityTag, toMinute } from './parts';
import './announcements.css';

/** Showing an announcement to one of its readers marks it read. */
export function AnnouncementDialog({
  id,
  onClose,
}: {
  id: string;
  onClose: () => void;
}): ReactNode {
  const latest = useRead(announcements.get, { id }, { quiet: true, uncached: true });
  // One that has been revoked was not meant to be read.
  const reading = latest.failure?.kind === 'refused' ? { ...latest, data: undefined } : latest;
  const [isFull, setIsFull] = useState(false);
  const send = useCommand(inbox.markRead, { quiet: true });
  const markRead = useEffectEvent(() => void send({ announcementId: id }));
  const isReleased = Boolean(reading.data?.sendTime);
  useEffect(() => {
    if (isReleased) markRead();
  }, [isReleased]);

  const toggle = isFull ? '退出全屏' : '全屏';
  const title = (
    <Flex justify="space-between" align="start" gap={8} style={{ marginRight: 28 }}>
      {reading.data?.titile ?? '公告'}
      <Button
        type="text"
        size="small"
        title={toggle}
        aria-label={toggle}
        icon={isFull ? <FullscreenExitOutlined /> : <FullscreenOutlined />}
        onClick={() => setIsFull(!isFull)}
      />
    </Flex>
  );

  return (
    <Dialog
      title={title}
      width={isFull ? '100%' : { xs: '100%', md: '60%' }}
      fillsWindow={isFull}
      onClose={onClose}
    >
      <div className="announcement">
        <Loaded reading={reading}>
          {({ priority, senderName, sender, sendTime, msgContent }) => (
            <>
              <Typography.Paragraph type="secondary">
                <PriorityTag priority={priority} />{' '}
                {sendTime ? `${senderName ?? sender} 发布于 ${toMinute(sendTime)}` : '尚未发布'}
              </Typography.Paragraph>
              <RichText html={msgContent} />
            </>
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}
