import { Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import type { InputOf } from '@shared/platform';
import { classrooms, seats, type Classroom } from '@shared/teaching';
import { useRead } from '@kit/api';
import { NumberInput } from '@kit/controls';
import { CampusField, Field, RecordDialog, type EditorProps } from '@kit/form';
import { RecordList, type Column } from '@kit/list';

const ClassroomField = Field<keyof InputOf<typeof classrooms.add>>;

const columns: Column<Classroom>[] = [
  { field: 'name', title: '教室名称', width: 180, sortable: true },
  { field: 'capacity', title: '可容纳人数', width: 110, kind: 'count', sortable: true },
  { field: 'schoolName', title: '校区', width: 160 },
  { field: 'seatTemplateName', title: '座位布局', width: 150 },
  { field: 'remark', title: '备注', width: 240 },
];

function LayoutField(): ReactNode {
  const schoolId = Form.useWatch<string | undefined>('schoolId');
  const { current: layouts } = useRead(seats.options, schoolId ? { schoolId } : null);
  return (
    <ClassroomField
      name="seatTemplateId"
      label="座位布局"
      tooltip="在这间教室上课的班级都用它。更换后，已选座的学员需要重新选座。"
    >
      <Select
        allowClear
        placeholder="不排座位"
        notFoundContent="这个校区还没有布局，请到“座位布局”里新增"
        labelRender={({ label }) => label ?? (layouts ? '其他校区的布局' : '…')}
        options={layouts?.map(({ value, text }) => ({ value, label: text }))}
      />
    </ClassroomField>
  );
}

function ClassroomEditor(editor: EditorProps<Classroom>): ReactNode {
  return (
    <RecordDialog {...editor} records={classrooms} byCampus>
      <ClassroomField name="name" label="教室名称" required />
      <ClassroomField name="capacity" label="可容纳人数" required as={NumberInput} suffix="人" />
      <CampusField />
      <LayoutField />
      <ClassroomField name="remark" label="备注" span="double">
        <Input.TextArea rows={1} />
      </ClassroomField>
    </RecordDialog>
  );
}

export default function ClassroomList(): ReactNode {
  return (
    <RecordList
      records={classrooms}
      nameOf={(row) => row.name}
      search="教室名称、拼音"
      filters={[{ kind: 'campus' }]}
      columns={columns}
      whenEmpty="还没有教室。新增教室后，开班时就可以选用"
      Editor={ClassroomEditor}
    />
  );
}
