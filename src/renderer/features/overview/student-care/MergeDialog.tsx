import { Alert, Flex, Form, Radio, Table, Typography, type TableColumnsType } from 'antd';
import type { ReactNode } from 'react';
import { limits } from '@shared/platform';
import { students, type Student } from '@shared/students';
import { studentCare, type MergedField, type MergePreview } from '@shared/overview';
import { feedback } from '@base/feedback';
import { useRead } from '@kit/api';
import { SearchSelect } from '@kit/controls';
import { Note, orNothing } from '@kit/display';
import { Field, FormDialog, useHoldForm } from '@kit/form';
import { INSTANT_SEARCH_MS } from '@kit/hooks';
import { describeStudent, STUDENT_SEARCH, studentChoice } from '@features/students';

type Difference = MergePreview['differences'][number];

/** `value` names the fields that are taken from the duplicate. */
function Choices(props: {
  differences: Difference[];
  value?: MergedField[];
  onChange?: (taken: MergedField[]) => void;
}): ReactNode {
  const { differences, value: taken = [], onChange } = props;
  const choice = (side: 'kept' | 'duplicate', { field, ...row }: Difference): ReactNode =>
    row[side] && (
      <Radio
        name={field}
        checked={(side === 'duplicate') === (row.kept === null || taken.includes(field))}
        onChange={() =>
          onChange?.(side === 'kept' ? taken.filter((name) => name !== field) : [...taken, field])
        }
      >
        {row[side]}
      </Radio>
    );
  const columns: TableColumnsType<Difference> = [
    { dataIndex: 'label', title: '不同之处', width: 110 },
    { title: '保留的档案', render: (_, row) => orNothing(choice('kept', row)) },
    { title: '重复的档案', render: (_, row) => choice('duplicate', row) },
  ];
  return (
    <Table
      size="small"
      rowKey="field"
      pagination={false}
      columns={columns}
      dataSource={differences}
      footer={() => '没选中的写进备注，不会丢失；其中的电话仍能查到这位学员。'}
    />
  );
}

export function MergeDialog({ kept }: { kept: Student }): ReactNode {
  return (
    <FormDialog
      title={`合并档案：${kept.name}`}
      width={680}
      submitText="合并"
      isFinal
      guardsInput={false}
      endpoint={studentCare.merge}
      initialValues={{ keptId: kept.id }}
      confirmFirst={() =>
        feedback.confirm({
          title: '确定是同一个孩子吗?',
          content: '合并后不能再分开。',
          okButtonProps: { danger: true },
        })
      }
    >
      <Note
        title={`保留这份档案（${describeStudent(kept)}）。重复档案的记录和余额都转过来，它本身会删除。`}
      />
      <Field name="duplicateId" label="重复的档案" required>
        <SearchSelect
          placeholder={STUDENT_SEARCH}
          delayMs={INSTANT_SEARCH_MS}
          whenNone="没有找到别的档案，请输入姓名、电话或学号"
          endpoint={students.list}
          toInput={(keyword) => ({
            keyword: keyword || kept.name,
            archive: 'all' as const,
            pageSize: limits.selectOptions,
          })}
          toChoices={({ records }) =>
            records
              .filter(({ id, anonymiseTime }) => id !== kept.id && !anonymiseTime)
              .map(studentChoice)
          }
        />
      </Field>
      <Preview keptId={kept.id} />
    </FormDialog>
  );
}

function Preview({ keptId }: { keptId: string }): ReactNode {
  const duplicateId = Form.useWatch<string | undefined>('duplicateId');
  const { current: preview, failure } = useRead(
    studentCare.previewMerge,
    duplicateId ? { keptId, duplicateId } : null,
    { quiet: true },
  );
  useHoldForm(
    failure?.message ?? (duplicateId && !preview ? '正在核对两份档案，请稍候' : undefined),
  );
  const moved = preview?.moved.map(({ label, count }) => `${label} ${count} 条`).join('、');

  return (
    <Flex vertical gap={12} style={{ marginBottom: 12 }}>
      {failure && <Alert type="error" showIcon title={failure.message} />}
      {preview && (
        <Typography.Text>
          {moved ? `将转来：${moved}。` : '重复的档案没有报名、收费等记录。'}
        </Typography.Text>
      )}
      {preview?.conflicts.map((settlement) => (
        <Alert key={settlement} type="warning" showIcon title={settlement} />
      ))}
      {preview?.differences[0] && (
        // Another duplicate starts with other choices.
        <Form.Item key={duplicateId} name="taken" preserve={false} noStyle>
          <Choices differences={preview.differences} />
        </Form.Item>
      )}
    </Flex>
  );
}
