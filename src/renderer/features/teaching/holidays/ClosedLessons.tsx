import { Typography } from 'antd';
import type { ReactNode } from 'react';
import { holidays, type ClosedLesson } from '@shared/teaching';
import { paths } from '@base/addresses/paths';
import { useSession } from '@base/login/session';
import { useCommand } from '@kit/api';
import { dayWithWeekday } from '@kit/calendar';
import { ActionButton, ActionLink, useCan } from '@kit/controls';
import { RecordLink } from '@kit/display';
import { FilterBar, ListTable, useList, type Column } from '@kit/list';

const STAYS = '上课日期不变，以后不再列在这里。';

const columns: Column<ClosedLesson>[] = [
  {
    field: 'startDate',
    title: '上课时间',
    width: 190,
    render: (row) => `${dayWithWeekday(row.startDate)} ${row.beginTime}`,
  },
  { field: 'reason', title: '当天', width: 150 },
  { field: 'schoolName', title: '校区', width: 120 },
  { field: 'clazzName', title: '班级', width: 220 },
  { field: 'number', title: '节次', width: 70, kind: 'count' },
  { field: 'teacherName', title: '任课教师', width: 100 },
];

/** Each is to be moved, or declared to go ahead. */
export function ClosedLessons(): ReactNode {
  const list = useList(holidays.lessons, {}, useSession().campusFilter);
  const keep = useCommand(holidays.keep);
  const { access } = holidays.keep;
  const { selection } = list;

  const actionsOf = ({ id, clazzId, clazzName, startDate }: ClosedLesson): ReactNode => (
    <>
      <RecordLink access={access} to={paths.classSchedule(clazzId)}>
        顺延或改期
      </RecordLink>
      <ActionLink
        confirm={{ question: `${clazzName} ${startDate} 照常上课吗?`, subject: STAYS }}
        onClick={() => keepAll([id])}
      >
        照常上课
      </ActionLink>
    </>
  );

  async function keepAll(ids: string[]): Promise<void> {
    const answer = await keep({ ids: ids.join() });
    if (!answer.failure) list.setSelection(selection.filter((id) => !ids.includes(id)));
  }

  const canSchedule = useCan(access);
  return (
    <>
      <FilterBar list={list} search="班级" filters={[{ kind: 'campus' }]}>
        <ActionButton
          access={access}
          disabled={selection.length === 0}
          confirm={{
            question: `这 ${selection.length} 节课照常上课吗?`,
            subject: STAYS,
          }}
          onClick={() => keepAll(selection)}
        >
          所选照常上课
        </ActionButton>
      </FilterBar>
      <Typography.Paragraph type="secondary">
        这些课排在放假或调休上学的日子。校历不会自动移动它们：请顺延或改期，或者确认照常上课。
      </Typography.Paragraph>
      <ListTable
        list={list}
        selectable={canSchedule}
        columns={columns}
        actions={canSchedule ? { width: 170, render: actionsOf } : undefined}
        whenEmpty="没有排在停课日的课"
      />
    </>
  );
}
