import { Empty, Flex, Input, Tag, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { formatYuan } from '@shared/platform';
import { markLabels } from '@shared/teaching';
import { checkIn, offlineDesk, type FoundChild, type OfflineOverview } from '@shared/desk';
import { useCommand, useRead } from '@kit/api';
import { ActionLink, DialogButton, DialogLink } from '@kit/controls';
import { Hint } from '@kit/display';
import { useToday } from '@kit/hooks';
import { LeaveDialog } from './dialogs';
import { PayDialog } from './PayDialog';

export function Children({ overview }: { overview: OfflineOverview }): ReactNode {
  const [typed, setTyped] = useState('');
  const keyword = typed.trim();
  const { data } = useRead(offlineDesk.find, keyword ? { keyword } : null, { quiet: true });
  const found = keyword ? data : undefined;
  return (
    <div className="stack">
      <Input
        allowClear
        size="large"
        maxLength={50}
        aria-label="查找学员"
        placeholder="刷卡，或输入电话尾号、拼音首字母、姓名"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        // The next scan replaces this one.
        onPressEnter={({ currentTarget }) => currentTarget.select()}
      />
      {found?.length === 0 && (
        <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description="本机的副本里没有这个孩子" />
      )}
      {found?.map((child) => (
        <Child key={child.studentId} child={child} overview={overview} />
      ))}
    </div>
  );
}

interface Props {
  child: FoundChild;
  overview: OfflineOverview;
}

function Child({ child, overview }: Props): ReactNode {
  const { name, no, careNote, guardians, left, debts, creditAmount, unpaidLessons, since } = child;
  const owed = [
    ...(debts ?? []).map((debt) => `${debt.name} ${formatYuan(debt.amount)} 元`),
    ...(unpaidLessons > 0 ? [`${unpaidLessons} 节课未缴费`] : []),
  ];
  const held = [...left, ...(creditAmount ? [`余额 ${formatYuan(creditAmount)} 元`] : [])];
  const facts: [string, ReactNode][] = [
    ['家长', guardians.map((one) => `${one.name} ${one.phone ?? ''}`).join('；')],
    ['断开前剩余', debts && (held.join('；') || '没有剩余的课时')],
    ['欠费', owed.length > 0 && <Typography.Text type="danger">{owed.join('；')}</Typography.Text>],
    [
      '这几天的课',
      child.lessons.length > 0 ? <Lessons child={child} overview={overview} /> : '没有',
    ],
    ['断开之后', since.length > 0 && since.map((line, at) => <div key={at}>{line}</div>)],
  ];
  return (
    <section className="offline-child" aria-label={name}>
      <Flex justify="space-between" align="center" gap={12}>
        <Flex align="baseline" gap={12}>
          <h3>{name}</h3>
          <Hint>{no}</Hint>
          <Typography.Text strong type="danger">
            {careNote}
          </Typography.Text>
        </Flex>
        {overview.allowed.includes('payment') && (
          <DialogButton type="primary" dialog={<PayDialog child={child} overview={overview} />}>
            收款
          </DialogButton>
        )}
      </Flex>
      <dl>
        {facts.flatMap(([label, fact]) =>
          fact ? [<dt key={label}>{label}</dt>, <dd key={`${label}:`}>{fact}</dd>] : [],
        )}
      </dl>
    </section>
  );
}

function Lessons({ child, overview: { allowed } }: Props): ReactNode {
  const today = useToday();
  const arrive = useCommand(checkIn.add);
  const { studentId } = child;
  return child.lessons.map((lesson) => {
    const { id, day, beginTime, clazzName, classroomName, mark, arriveTime } = lesson;
    return (
      <div key={id}>
        {day === today ? '今天' : day.slice(5)} {beginTime} {clazzName} {classroomName}{' '}
        {mark && <Tag>{arriveTime ? `${arriveTime.slice(11, 16)} 签到` : markLabels[mark]}</Tag>}
        {day === today && !arriveTime && allowed.includes('arrival') && (
          <ActionLink size="small" onClick={() => arrive({ id, studentId })}>
            签到
          </ActionLink>
        )}
        {!mark && !lesson.isCalled && !lesson.isGuest && allowed.includes('leave') && (
          <DialogLink size="small" dialog={<LeaveDialog child={child} lesson={lesson} />}>
            请假
          </DialogLink>
        )}
      </div>
    );
  });
}
