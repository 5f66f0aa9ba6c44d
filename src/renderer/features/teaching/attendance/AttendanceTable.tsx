import { Button, Tooltip } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  attendance,
  CellIndex,
  cellLabels,
  type AttendanceCell,
  type AttendanceRow,
  type LessonColumn,
} from '@shared/teaching';
import { paths } from '@base/addresses/paths';
import { useRead, type Reading } from '@kit/api';
import { RecordLink } from '@kit/display';
import { DataTable, type Column, type DataTableProps } from '@kit/list';
import { lessonNameOf } from '../classes/lesson-names';
import { LeaveDetails } from '../leave/LeaveDetails';
import './attendance.css';

const LESSON_COLUMN_PX = 100;

export interface AttendanceSource extends Omit<Reading<unknown>, 'data' | 'current'> {
  lessons: LessonColumn[];
  rows: AttendanceRow[];
}

export function useAttendance(classId: string, studentId?: string): AttendanceSource {
  const columns = useRead(attendance.columns, { classId });
  const list = useRead(attendance.list, { classId, studentId });
  return {
    lessons: columns.data ?? [],
    rows: (columns.data && list.data?.records) ?? [],
    isFetching: columns.isFetching || list.isFetching,
    failure: columns.failure ?? list.failure,
    topics: list.topics,
    refetch() {
      columns.refetch();
      list.refetch();
    },
  };
}

interface Props extends Omit<DataTableProps<AttendanceRow>, 'columns'> {
  classId: string;
  source: AttendanceSource;
  keyColumn: Column<AttendanceRow>;
}

export function AttendanceTable({ classId, keyColumn, ...table }: Props): ReactNode {
  const [opened, setOpened] = useState<{ row: AttendanceRow; number: number }>();
  const columns = table.source.lessons.map((lesson, at): Column<AttendanceRow> => ({
    field: 'cells',
    key: lesson.title,
    title: <Heading {...lesson} />,
    width: LESSON_COLUMN_PX,
    render: (row) => cellOf(row.cells[at], lesson, () => setOpened({ row, number: lesson.number })),
  }));
  return (
    <div className="attendance">
      <DataTable {...table} columns={[keyColumn, ...columns]} />
      {opened && (
        <LeaveDetails
          classId={classId}
          student={{ id: opened.row.id, name: opened.row.studentName }}
          firstNumber={opened.number}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}

function Heading({ id, title, lessonName, startDate }: LessonColumn): ReactNode {
  return (
    <div title={lessonName ?? undefined}>
      {id ? (
        <RecordLink to={paths.rollCall(id)} access="rollCall:any">
          {title}
        </RecordLink>
      ) : (
        title
      )}
      <small>{startDate ?? '未排课'}</small>
    </div>
  );
}

const EXPLAINED: number[] = [CellIndex.leave, CellIndex.absent, CellIndex.makeUp];

function cellOf(
  cell: AttendanceCell | undefined,
  { number, lessonName, startDate }: LessonColumn,
  onOpenLeave: () => void,
): ReactNode {
  if (!cell) return null;
  const { index, reason, makeUpDate } = cell;
  const label = <span data-cell={index}>{cellLabels[index]}</span>;
  // Most cells stay plain text, which keeps a hundred columns quick to scroll.
  if (!EXPLAINED.includes(index)) return label;
  const isLeave = index === CellIndex.leave;
  const tip = (
    <>
      <div>课节：{lessonNameOf(number, lessonName ?? `第${number}课`)}</div>
      {startDate && <div>日期：{startDate}</div>}
      {(isLeave || reason) && <div>原因：{reason ?? '未填写'}</div>}
      {makeUpDate && <div>补课日期：{makeUpDate}</div>}
    </>
  );
  return (
    <Tooltip title={tip} trigger={['hover', 'focus']}>
      {isLeave ? (
        <Button type="link" onClick={onOpenLeave}>
          {label}
        </Button>
      ) : (
        label
      )}
    </Tooltip>
  );
}
