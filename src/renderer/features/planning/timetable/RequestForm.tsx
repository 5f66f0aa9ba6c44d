import { Collapse, Flex, Select } from 'antd';
import { range } from 'es-toolkit';
import type { ReactNode } from 'react';
import { weekdaysText, type OpenClass } from '@shared/planning';
import { DateInput, NumberInput } from '@kit/controls';
import { DataTable, type Column } from '@kit/list';
import type { Reading } from '@kit/api';
import { OpeningsInput } from '../hours/OpeningsInput';
import { chosenOf, needsOf, type Needs, type Request } from './draft';

const TIMES_A_WEEK = range(1, 8).map((value) => ({ value, label: `${value} 次` }));

interface Props {
  request: Request;
  onChange: (request: Request) => void;
  source: Reading<unknown> & { rows: OpenClass[] };
}

function presentTimeOf({ goCourseWeekTime: days, goCourseBeginTime: start }: OpenClass): ReactNode {
  return days && `${weekdaysText(days.split(',').map(Number))} ${start ?? ''}`;
}

/** Which classes to place, and within what hours. */
export function RequestForm({ request, onChange, source }: Props): ReactNode {
  const change = (fields: Partial<Request>): void => onChange({ ...request, ...fields });
  const need = (row: OpenClass, fields: Partial<Needs>): void =>
    change({ needs: { ...request.needs, [row.id]: { ...needsOf(request, row), ...fields } } });

  const columns: Column<OpenClass>[] = [
    { field: 'className', title: '班级', width: 170 },
    { field: 'courseName', title: '课程', width: 120, minor: true },
    { field: 'startClassTime', title: '开课日期', width: 104 },
    {
      field: 'teacherName',
      title: '教师',
      width: 84,
      render: (row) => row.teacherName ?? '自动安排',
    },
    {
      field: 'studentNumber',
      title: '人数',
      width: 64,
      minor: true,
      render: (row) => `${row.studentNumber} / ${row.capacity}`,
    },
    { field: 'goCourseWeekTime', title: '现在的时间', width: 124, render: presentTimeOf },
    {
      field: 'scheduledLessonCount',
      title: '已排课',
      width: 70,
      minor: true,
      render: (row) => `${row.scheduledLessonCount} / ${row.lessonCount}`,
    },
    {
      field: 'id',
      key: 'minutes',
      title: '每节（分钟）',
      width: 104,
      rigid: true,
      render: (row) => (
        <NumberInput
          size="small"
          aria-label={`${row.className}每节时长`}
          value={needsOf(request, row).minutes}
          onChange={(minutes) => need(row, { minutes })}
        />
      ),
    },
    {
      field: 'id',
      key: 'timesAWeek',
      title: '每周',
      width: 88,
      rigid: true,
      render: (row) => (
        <Select
          size="small"
          aria-label={`${row.className}每周次数`}
          options={TIMES_A_WEEK}
          value={needsOf(request, row).timesAWeek}
          onChange={(timesAWeek) => need(row, { timesAWeek })}
        />
      ),
    },
  ];
  const hours = (
    <OpeningsInput
      value={request.openings}
      onChange={(openings) => change({ openings })}
      whenNone="不排课"
    />
  );

  return (
    <>
      <Flex gap={24} wrap>
        <Flex component="label" gap={8} align="center">
          课间至少
          <NumberInput
            style={{ width: 100 }}
            suffix="分钟"
            value={request.gapMinutes}
            onChange={(gapMinutes) => change({ gapMinutes })}
          />
        </Flex>
        <Flex component="label" gap={8} align="center">
          从哪天起上课
          <DateInput
            style={{ width: 190 }}
            placeholder="各班的开课日期"
            value={request.startDate}
            onChange={(startDate) => change({ startDate })}
          />
        </Flex>
      </Flex>
      <Collapse
        size="small"
        items={[
          { label: '可排课的时段（默认是校区的开放时间，在这里改只影响本次）', children: hours },
        ]}
      />
      <DataTable
        columns={columns}
        source={source}
        ticks={{
          selection: chosenOf(request, source.rows).map(({ id }) => id),
          setSelection: (chosen) => change({ chosen }),
        }}
        whenEmpty="这个校区没有还未开课的班级。请先到“班级管理”里开班"
      />
    </>
  );
}
