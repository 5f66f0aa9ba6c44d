import { Input } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { lookupCodes, type InputOf } from '@shared/platform';
import { timetables, type Timetable } from '@shared/curriculum';
import { paths } from '@base/addresses/paths';
import { DictSelect, TickBox } from '@kit/controls';
import { CampusField, Field, RecordDialog, type EditorProps } from '@kit/form';
import { RecordList, type Column } from '@kit/list';
import { CourseLink } from '../courses/CourseLink';

const TimetableField = Field<keyof InputOf<typeof timetables.add>>;

const calendarOf = ({ id, courseId, schoolId }: Timetable): string =>
  paths.timetable(id, courseId, schoolId);

const columns: Column<Timetable>[] = [
  {
    field: 'name',
    title: '课程表名称',
    width: 200,
    render: (row) => <Link to={calendarOf(row)}>{row.name}</Link>,
  },
  {
    field: 'courseName',
    title: '课程',
    width: 160,
    render: (row) => <CourseLink id={row.courseId} title={row.courseName} />,
  },
  { field: 'schoolName', title: '校区', width: 120 },
  {
    field: 'scheduledCount',
    title: '已排课节',
    width: 90,
    kind: 'count',
    render: (row) => `${row.scheduledCount}/${row.lessonCount}`,
  },
  { field: 'firstDate', title: '第一节', width: 110, sortable: true },
  { field: 'lastDate', title: '最后一节', width: 110 },
];

function TimetableEditor(editor: EditorProps<Timetable>): ReactNode {
  const { row } = editor;
  return (
    <RecordDialog
      {...editor}
      records={timetables}
      byCampus
      width={560}
      columns={2}
      defaults={{ fromCourseSchedule: true }}
    >
      <TimetableField name="name" label="课程表名称" required span="wide">
        <Input placeholder="如 春季周六班" />
      </TimetableField>
      <TimetableField name="courseId" label="课程" required>
        <DictSelect code={lookupCodes.courses} disabled={Boolean(row)} />
      </TimetableField>
      <CampusField disabled={Boolean(row)} />
      {!row && (
        <TimetableField name="fromCourseSchedule" span="wide">
          <TickBox>沿用总部课程排期里今天及以后的日期</TickBox>
        </TimetableField>
      )}
    </RecordDialog>
  );
}

export default function TimetableList(): ReactNode {
  return (
    <RecordList
      records={timetables}
      nameOf={(row) => row.name}
      search="课程表名称、课程"
      filters={[{ kind: 'campus' }]}
      columns={columns}
      actions={{ width: 68, render: (row) => <Link to={calendarOf(row)}>排日期</Link> }}
      whenEmpty="还没有课程表。新增一张，再把课节拖到日期上，班级排课时就能套用"
      Editor={TimetableEditor}
    />
  );
}
