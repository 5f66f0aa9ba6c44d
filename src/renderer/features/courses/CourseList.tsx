import { Input } from 'antd';
import type { ReactNode } from 'react';
import { courses, type Course } from '@shared/contract/courses';
import type { InputOf } from '@shared/contract/endpoint';
import { labelOf, labels } from '@shared/labels';
import { Field } from '../../kit/form/CommandForm';
import { RecordDialog, type EditorProps } from '../../kit/form/RecordDialog';
import { CodeSelect } from '../../kit/inputs/selects';
import { MoneyInput, NumberInput } from '../../kit/inputs/typed-inputs';
import type { Column } from '../../kit/list/DataTable';
import { RecordList } from '../../kit/list/RecordList';

const CourseField = Field<keyof InputOf<typeof courses.add>>;

const columns: Column<Course>[] = [
  { field: 'title', title: '课程名称', width: 170, sortable: true },
  {
    field: 'includeOnLineType',
    title: '授课方式',
    width: 110,
    render: (row) => labelOf(labels.includeOnLineType, row.includeOnLineType),
  },
  {
    field: 'chargeMode',
    title: '收费方式',
    width: 84,
    render: (row) => labelOf(labels.chargeMode, row.chargeMode),
  },
  { field: 'lessonCount', title: '课节数', width: 80, kind: 'count', sortable: true },
  { field: 'lessonPrice', title: '课节单价', width: 100, kind: 'money', sortable: true },
  { field: 'bookPrice', title: '教材单价', width: 90, kind: 'money' },
  { field: 'bookName', title: '教材', width: 140 },
  { field: 'briefIntroduction', title: '简介', width: 200 },
];

function CourseEditor(editor: EditorProps<Course>): ReactNode {
  return (
    <RecordDialog {...editor} records={courses} defaults={{ chargeMode: 0, includeOnLineType: 0 }}>
      <CourseField name="title" label="课程名称" required span="double">
        <Input autoFocus />
      </CourseField>
      <CourseField name="includeOnLineType" label="授课方式">
        <CodeSelect known={labels.includeOnLineType} />
      </CourseField>
      <CourseField name="lessonCount" label="课节数" required>
        <NumberInput suffix="节" />
      </CourseField>
      <CourseField
        name="lessonPrice"
        label="课节单价"
        required
        tooltip="新开的班级沿用这个单价；改价不影响已开的班级。"
      >
        <MoneyInput />
      </CourseField>
      <CourseField
        name="chargeMode"
        label="收费方式"
        tooltip="按课节：请假不扣课。按课程：请假照扣，可免费补课。"
      >
        <CodeSelect known={labels.chargeMode} />
      </CourseField>
      <CourseField name="bookName" label="教材名称" span="double">
        <Input placeholder="报名时自动带出，可以不买" />
      </CourseField>
      <CourseField name="bookPrice" label="教材单价">
        <MoneyInput />
      </CourseField>
      <CourseField name="briefIntroduction" label="课程简介" span="wide">
        <Input.TextArea rows={2} />
      </CourseField>
    </RecordDialog>
  );
}

export default function CourseList(): ReactNode {
  return (
    <RecordList
      records={courses}
      nameOf={(row) => row.title}
      search="课程名称、拼音"
      filters={[
        {
          kind: 'code',
          field: 'includeOnLineType',
          label: '授课方式',
          known: labels.includeOnLineType,
        },
      ]}
      columns={columns}
      whenEmpty="还没有课程。课程由总部新增，各校区据此开班"
      Editor={CourseEditor}
    />
  );
}
