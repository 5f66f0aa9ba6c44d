import { Card } from 'antd';
import type { ReactNode } from 'react';
import {
  absenceKinds,
  absenceStates,
  leave,
  type Absence,
  type AbsenceState,
} from '@shared/teaching';
import { useSession } from '@base/login/session';
import { useCommand } from '@kit/api';
import { ActionLink, DialogLink } from '@kit/controls';
import { FilterBar, ListTable, useList, type Column, type Filter } from '@kit/list';
import { studentLinkColumn } from '@features/students';
import { clazzLinkColumn } from '../classes/class-link-column';
import { lessonNameOf } from '../classes/lesson-names';
import { MakeUpDialog } from './MakeUpDialog';

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'code', field: 'kind', label: '类型', known: absenceKinds },
  { kind: 'code', field: 'state', label: '补课状态', known: absenceStates },
  { kind: 'dates', field: 'leaveDate', label: '日期' },
];

const stateColours: Partial<Record<AbsenceState, string>> = {
  open: 'warning',
  booked: 'processing',
  madeUp: 'success',
};

function makeUpOf({ state, makeUpTime, makeUpClazzName }: Absence): ReactNode {
  if (!makeUpTime || state === 'lapsed' || state === 'attended') return null;
  return `${state === 'open' ? '未到：' : ''}${makeUpTime.slice(5)} ${makeUpClazzName ?? ''}`;
}

const columns: Column<Absence>[] = [
  studentLinkColumn(80),
  clazzLinkColumn(144),
  { field: 'leaveDate', title: '日期', width: 100, sortable: true },
  {
    field: 'lessonName',
    title: '课节',
    width: 140,
    render: (row) => lessonNameOf(row.number, row.lessonName),
  },
  { field: 'kind', title: '类型', width: 50, known: absenceKinds },
  { field: 'reason', title: '原因', width: 104, minor: true },
  { field: 'state', title: '补课状态', width: 96, known: absenceStates, colours: stateColours },
  { field: 'makeUpTime', title: '补课安排', width: 184, wraps: true, render: makeUpOf },
];

export default function LeaveList(): ReactNode {
  const list = useList(leave.list, {}, useSession().campusFilter);
  return (
    <Card size="small">
      <FilterBar list={list} search="学员姓名、拼音，或班级名称" filters={filters} />
      <ListTable
        list={list}
        columns={columns}
        actions={{ width: 116, render: (row) => <Actions absence={row} /> }}
        whenEmpty="还没有请假或缺勤。要请假，请到学员的“已报班级”或班级的“班级学员”"
      />
    </Card>
  );
}

function Actions({ absence }: { absence: Absence }): ReactNode {
  const { id, state, rollCallTime, studentName, leaveDate, leaveLessonName } = absence;
  const cancel = useCommand(leave.cancel);
  const cancelMakeUp = useCommand(leave.cancelMakeUp);
  const { access } = leave.add;
  const subject = `${studentName} ${leaveDate} ${leaveLessonName}`;
  return (
    <>
      {state === 'open' && (
        <DialogLink access={access} dialog={<MakeUpDialog absence={absence} />}>
          安排补课
        </DialogLink>
      )}
      {state === 'booked' && (
        <ActionLink
          access={access}
          confirm={{ question: '确定取消补课吗?', subject }}
          onClick={() => cancelMakeUp({ id })}
        >
          取消补课
        </ActionLink>
      )}
      {!rollCallTime && ['open', 'booked', 'single'].includes(state) && (
        <ActionLink
          access={access}
          danger
          confirm={{
            question: state === 'booked' ? '确定销假，并取消已约的补课吗?' : '确定销假吗?',
            subject,
          }}
          onClick={() => cancel({ id })}
        >
          销假
        </ActionLink>
      )}
    </>
  );
}
