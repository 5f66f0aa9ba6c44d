import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { clock, dayIn, epochOf, weekdayOf, type ClockDoubt } from '@shared/platform';
import { useCommand, useRead } from '@kit/api';
import { ActionButton, useCan } from '@kit/controls';
import { useInterval } from '@kit/hooks';
import './clock.css';

const ASK_AGAIN_MS = 3000;

/** With its size in words, since two dates a year apart look much alike. */
function headlineOf({ kind, computerTime, lastSeenTime }: ClockDoubt): string {
  const minutes = Math.abs(epochOf(computerTime) - epochOf(lastSeenTime)) / 60_000;
  const hours = Math.round(minutes / 60);
  let gap = `${Math.round(hours / 24)} 天`;
  if (hours < 48) gap = minutes < 120 ? `${Math.round(minutes)} 分钟` : `${hours} 小时`;
  return {
    behind: `服务器的时间比上次使用时还早 ${gap}`,
    ahead: `按服务器的时间，距上次使用已有 ${gap}`,
    jumped: `服务器的时间突然快了，距上次使用已有 ${gap}`,
  }[kind];
}

function spoken(time: string): string {
  const [year, month, day] = dayIn(time).split('-').map(Number);
  const weekday = '一二三四五六日'[weekdayOf(dayIn(time)) - 1];
  return `${year}年${month}月${day}日 星期${weekday} ${time.slice(11, 16)}`;
}

function WayToConfirm({ computerTime }: ClockDoubt): ReactNode {
  const confirm = useCommand(clock.confirm);
  if (!useCan(clock.confirm.access)) return '请校长或管理员登录后确认。';
  return (
    <ActionButton
      size="small"
      confirm={{
        question: `现在确实是北京时间 ${spoken(computerTime)} 吗？`,
        subject:
          '请对照手机上的年、月、日。确认后，所有校区的收费、点名和日结都按这个时间记录，收据上的日期不能再改。可能需要重新登录。',
      }}
      onClick={() => confirm({ day: dayIn(computerTime) })}
    >
      确认时间无误
    </ActionButton>
  );
}

/** Shown for as long as the server doubts its clock, and so saves nothing. */
export function ClockNotice({ isSignedIn }: { isSignedIn: boolean }): ReactNode {
  // Quietly, because other servers of this protocol lack the call.
  const status = useRead(clock.status, {}, { quiet: true });
  const doubt = status.data?.doubt;
  useInterval(status.refetch, doubt ? ASK_AGAIN_MS : null);
  if (!doubt) return null;

  return (
    <Alert
      className="clock-notice"
      type="warning"
      showIcon
      title={`${headlineOf(doubt)}，暂时只能查看，不能保存`}
      description={
        <dl>
          <dt>服务器现在</dt>
          <dd>
            <strong>{spoken(doubt.computerTime)}</strong>（北京时间）
          </dd>
          <dt>上次使用</dt>
          <dd>{spoken(doubt.lastSeenTime)}</dd>
          <dt>如果不对</dt>
          <dd>在存放数据的电脑上打开系统的“日期和时间”，改正时间和时区，这里会自动恢复。</dd>
          <dt>如果是对的</dt>
          <dd>{isSignedIn ? <WayToConfirm {...doubt} /> : '请校长或管理员登录后确认。'}</dd>
        </dl>
      }
    />
  );
}
