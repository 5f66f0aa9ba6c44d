import { Input } from 'antd';
import type { ReactNode } from 'react';
import { classrooms, type Classroom } from '@shared/contract/classrooms';
import type { InputOf } from '@shared/contract/endpoint';
import { CampusField } from '../../kit/form/CampusField';
import { Field } from '../../kit/form/CommandForm';
import { RecordDialog, type EditorProps } from '../../kit/form/RecordDialog';
import { NumberInput } from '../../kit/inputs/typed-inputs';
import type { Column } from '../../kit/list/DataTable';
import { RecordList } from '../../kit/list/RecordList';

const ClassroomField = Field<keyof InputOf<typeof classrooms.add>>;

const columns: Column<Classroom>[] = [
  { field: 'name', title: '教室名称', width: 180, sortable: true },
  { field: 'capacity', title: '可容纳人数', width: 110, kind: 'count', sortable: true },
  { field: 'schoolName', title: '校区', width: 160 },
  { field: 'remark', title: '备注', width: 400 },
];

function ClassroomEditor(editor: EditorProps<Classroom>): ReactNode {
  return (
    <RecordDialog {...editor} records={classrooms} byCampus>
      <ClassroomField name="name" label="教室名称" required>
        <Input autoFocus />
      </ClassroomField>
      <ClassroomField name="capacity" label="可容纳人数" required>
        <NumberInput suffix="人" />
      </ClassroomField>
      <CampusField known={editor.row?.schoolName} />
      <ClassroomField name="remark" label="备注" span="wide">
        <Input.TextArea rows={2} />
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
