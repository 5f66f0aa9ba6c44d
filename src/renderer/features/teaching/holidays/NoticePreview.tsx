import { Alert } from 'antd';
import type { ReactNode } from 'react';
import type { InputOf } from '@shared/platform';
import { holidayNotices, type NoticeEffect } from '@shared/teaching';
import { useRead } from '@kit/api';
import { dayWithWeekday } from '@kit/calendar';
import { Forecast } from '../scheduling/terms/Forecast';

/** What a notice would change; without periods, what withdrawing it would. */
export function NoticePreview({
  notice,
}: {
  notice: InputOf<typeof holidayNotices.preview>;
}): ReactNode {
  const { preview } = holidayNotices;
  const isValid = preview.input.safeParse(notice).success;
  const reading = useRead(preview, isValid ? notice : null, { quiet: true });
  if (!isValid) return <Alert type="info" title="日期填好后，这里会列出受影响的课" />;

  return (
    <Forecast
      reading={reading}
      summaryOf={summaryOf}
      height={110}
      rowKey="id"
      columns={[
        { dataIndex: 'startDate', title: '上课日期', width: 150, render: dayWithWeekday },
        { dataIndex: 'reason', title: '当天', width: 150 },
        { dataIndex: 'schoolName', title: '校区', width: 140, ellipsis: true },
        { dataIndex: 'clazzName', title: '班级', ellipsis: true },
        { dataIndex: 'number', title: '节次', width: 70 },
      ]}
    />
  );
}

const daysText = (days: string[]): string => days.map((day) => day.slice(5)).join('、');

function summaryOf({ closedDays, openedDays, lessonCount, lessons }: NoticeEffect): string {
  const shown = lessons.length < lessonCount ? `（下面是前 ${lessons.length} 节）` : '';
  return [
    closedDays.length > 0 && `改为停课：${daysText(closedDays)}。`,
    openedDays.length > 0 && `不再停课：${daysText(openedDays)}。`,
    lessonCount > 0
      ? `各校区共 ${lessonCount} 节课排在停课日${shown}，不会自动移动，会列入各校区的待办。`
      : '不会有课落在停课日。',
  ]
    .filter(Boolean)
    .join('');
}
