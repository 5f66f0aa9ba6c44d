import { Badge, Card, Tabs, Tag, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { rollCalls, rollCallScopes, type RollCallLesson, type RollCallScope } from '@shared/desk';
import { paths } from '@base/addresses/paths';
import { useSession } from '@base/login/session';
import { useCommand, useRead } from '@kit/api';
import { ActionLink, DialogButton, useCan } from '@kit/controls';
import { useDevice } from '@kit/hooks';
import { FilterBar, ListTable, useList, type Column } from '@kit/list';
import { clazzLinkColumn, lessonNameOf, whenOf } from '@features/teaching';
import { PolicyDialog } from './PolicyDialog';

const whenEmpty: Record<RollCallScope, string> = {
  today: '今天没有要点名的课',
  pending: '往日的课都已点名',
  taken: '还没有点过名',
};

function outcomeOf(lesson: RollCallLesson): ReactNode {
  if (!lesson.rollCallTime) return <Tag color="warning">未点名</Tag>;
  return `到课 ${lesson.attendedNumber}，请假 ${lesson.leaveNumber}，缺勤 ${lesson.absentNumber}`;
}

const columns: Column<RollCallLesson>[] = [
  { field: 'startDateTime', title: '上课时间', width: 220, render: whenOf },
  clazzLinkColumn(160),
  {
    field: 'lessonTitle',
    title: '课节',
    width: 170,
    render: (row) => lessonNameOf(row.number, row.lessonTitle),
  },
  { field: 'teacherName', title: '任课教师', width: 84 },
  { field: 'classroomName', title: '教室', width: 96, minor: true },
  { field: 'rollCallTime', title: '点名情况', width: 190, render: outcomeOf },
];

const phoneColumn: Column<RollCallLesson> = {
  field: 'clazzName',
  title: '课节',
  width: 220,
  wraps: true,
  render: (row) => (
    <div>
      <Typography.Text strong>{row.clazzName}</Typography.Text> 第{row.number}课
      <div>{whenOf(row)}</div>
      {outcomeOf(row)}
    </div>
  ),
};

function Actions({ lesson }: { lesson: RollCallLesson }): ReactNode {
  const { id, rollCallTime, clazzName, number } = lesson;
  const withdraw = useCommand(rollCalls.withdraw);
  return (
    <>
      <Link to={paths.rollCall(id)}>{rollCallTime ? '查看' : '点名'}</Link>
      {rollCallTime && (
        <ActionLink
          danger
          access={rollCalls.withdraw.access}
          confirm={{
            question: '确定撤销点名吗?',
            subject: `${clazzName}第${number}课将回到未点名，已扣的课节会退回。`,
          }}
          onClick={() => withdraw({ id })}
        >
          撤销
        </ActionLink>
      )}
    </>
  );
}

export default function RollCallList(): ReactNode {
  const { campusFilter, campuses } = useSession();
  const isPhone = useDevice() === 'phone';
  const seesEveryone = useCan('rollCall:any');
  const [scope, setScope] = useState<RollCallScope>(
    useSearchParams()[0].has('pending') ? 'pending' : 'today',
  );
  // A teacher's own lessons belong together, whichever campus they are at.
  const list = useList(rollCalls.lessons, { scope }, seesEveryone ? campusFilter : {}, {
    remembersFilters: seesEveryone,
  });
  const pending = useRead(rollCalls.lessons, { ...list.filters, scope: 'pending', pageSize: 1 });
  const { data: policy } = useRead(rollCalls.policy, {});

  const tabs = Object.entries(rollCallScopes).map(([key, label]) => ({
    key,
    label: (
      <>
        {label} {key === 'pending' && <Badge size="small" count={pending.data?.total} />}
      </>
    ),
  }));
  const campus =
    campuses.length > 1 &&
    ({ field: 'schoolName', title: '校区', width: 96, minor: true } as const);

  function show(key: string): void {
    setScope(key as RollCallScope);
    list.setPaging({ pageNo: 1 });
  }

  return (
    <Card size="small">
      <Tabs size="small" activeKey={scope} items={tabs} onChange={show} />
      {seesEveryone && (
        <FilterBar list={list} search="班级名称、拼音" filters={[{ kind: 'campus' }]}>
          {policy?.canChange && (
            <DialogButton dialog={<PolicyDialog {...policy} />}>扣课规则</DialogButton>
          )}
        </FilterBar>
      )}
      <ListTable
        list={list}
        columns={isPhone ? [phoneColumn] : [...columns, campus]}
        actions={{ width: seesEveryone ? 88 : 52, render: (lesson) => <Actions lesson={lesson} /> }}
        whenEmpty={whenEmpty[scope]}
      />
    </Card>
  );
}
