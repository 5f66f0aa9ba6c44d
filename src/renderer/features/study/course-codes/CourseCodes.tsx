import { Checkbox, Input } from 'antd';
import type { ReactNode } from 'react';
import { limits } from '@shared/platform';
import type { OfCourse } from '@shared/curriculum';
import { codeStates, courseCodes, type CourseCode } from '@shared/study';
import { DialogButton, NumberInput } from '@kit/controls';
import { Hint } from '@kit/display';
import { Field, FormDialog, RecordDialog, type EditorProps } from '@kit/form';
import { RecordList, timeColumn, type Column, type Filter } from '@kit/list';
import { FamilyPhone, StudentLink } from '@features/students';

const CodeField = Field<keyof CourseCode | 'quantity'>;

function Redeemer({ studentId, studentName, redeemTime }: CourseCode): ReactNode {
  if (studentId && studentName) return <StudentLink id={studentId} name={studentName} />;
  return <Hint>{redeemTime ? '无权查看的学员' : '未兑换'}</Hint>;
}

const columns: Column<CourseCode>[] = [
  { field: 'code', title: '教材码', width: 170, sortable: true },
  { field: 'active', title: '状态', width: 70, known: codeStates, colours: { 1: 'success' } },
  { field: 'studentSchoolName', title: '校区名称', width: 120 },
  { field: 'studentName', title: '学员姓名', width: 120, as: Redeemer },
  {
    field: 'studentPhone',
    title: '学员电话',
    width: 128,
    render: ({ studentId, studentPhone }) => (
      <FamilyPhone studentId={studentId ?? ''} phone={studentPhone} />
    ),
  },
  { ...timeColumn('redeemTime', '兑换时间'), sortable: true },
];

const filters: Filter[] = [
  { kind: 'text', field: 'studentSchoolName', label: '校区名称' },
  { kind: 'text', field: 'studentName', label: '学员姓名' },
  { kind: 'text', field: 'studentPhone', label: '学员电话' },
  { kind: 'dates', field: 'createTime', label: '生成日期' },
];

function CodeEditor({ courseId, ...editor }: EditorProps<CourseCode> & OfCourse): ReactNode {
  return (
    <RecordDialog {...editor} records={courseCodes} width={560} defaults={{ courseId, active: 1 }}>
      <CodeField name="code" label="教材码" required span="double">
        <Input disabled={Boolean(editor.row?.redeemTime)} />
      </CodeField>
      <CodeField
        name="active"
        label="状态"
        tooltip="停用的教材码不能兑换；已经兑换的，不再为学员开通这门课程"
        getValueProps={(active) => ({ checked: Boolean(active) })}
        getValueFromEvent={({ target }: { target: { checked: boolean } }) => Number(target.checked)}
      >
        <Checkbox>启用</Checkbox>
      </CodeField>
    </RecordDialog>
  );
}

function GenerateDialog({ courseId }: OfCourse): ReactNode {
  return (
    <FormDialog
      title={courseCodes.generate.summary}
      endpoint={courseCodes.generate}
      width={400}
      submitText="生成"
      initialValues={{ courseId, quantity: 50 }}
    >
      <CodeField name="quantity" label={`生成数量（最多 ${limits.codesAtOnce} 个）`} required>
        <NumberInput />
      </CodeField>
    </FormDialog>
  );
}

/** Under a class it is `readOnly`. */
export function CourseCodes({ courseId, readOnly }: OfCourse & { readOnly?: boolean }): ReactNode {
  return (
    <RecordList
      records={courseCodes}
      sheets={courseCodes}
      scope={{ courseId }}
      readOnly={readOnly}
      buttons={
        <DialogButton
          access={courseCodes.generate.access}
          dialog={<GenerateDialog courseId={courseId} />}
        >
          批量生成
        </DialogButton>
      }
      nameOf={(row) => row.code}
      search="教材码"
      filters={filters}
      columns={columns}
      whyKept={(row) => (row.redeemTime ? '已被兑换，不能删除，可以停用' : undefined)}
      whenEmpty="还没有教材码。教材码由总部生成或导入，学员在学习页面里兑换"
      Editor={CodeEditor}
    />
  );
}
