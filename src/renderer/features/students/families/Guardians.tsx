import { Input } from 'antd';
import type { ReactNode } from 'react';
import {
  describeGuardian,
  guardians,
  relations,
  type Guardian,
  type Household,
} from '@shared/students';
import { useCommand, type Reading } from '@kit/api';
import { CodeSelect, DialogButton, PhoneInput } from '@kit/controls';
import { Field, RecordDialog, type EditorProps } from '@kit/form';
import { DataTable, ROW_ACTIONS_PX, RowActions } from '@kit/list';
import { FamilyPhone } from '../records/FamilyPhone';
import { Section } from './Section';

function GuardianEditor({
  studentId,
  ...editor
}: EditorProps<Guardian> & { studentId: string }): ReactNode {
  return (
    <RecordDialog {...editor} records={guardians} defaults={{ studentId }} width={620}>
      <Field name="relation" label="关系" required>
        <CodeSelect autoFocus known={relations} />
      </Field>
      <Field name="name" label="家长姓名">
        <Input />
      </Field>
      <Field name="phone" label="家长电话">
        <PhoneInput />
      </Field>
    </RecordDialog>
  );
}

interface Props {
  studentId: string;
  reading: Reading<Household>;
}

export function Guardians({ studentId, reading }: Props): ReactNode {
  const remove = useCommand(guardians.remove);
  return (
    <Section
      title="家长"
      actions={
        <DialogButton
          access={guardians.add.access}
          dialog={() => <GuardianEditor studentId={studentId} />}
        >
          添加家长
        </DialogButton>
      }
    >
      <DataTable
        source={{ ...reading, rows: reading.data?.guardians ?? [] }}
        pagination={false}
        columns={[
          {
            field: 'relation',
            title: '关系',
            width: 64,
            render: ({ relation, name }) =>
              relation === 'other' && !name ? '未注明' : relations[relation],
          },
          { field: 'name', title: '姓名', width: 84 },
          {
            field: 'phone',
            title: '电话',
            width: 128,
            render: ({ id, phone }) => (
              <FamilyPhone studentId={studentId} guardianId={id} phone={phone} />
            ),
          },
          {
            field: 'contactOf',
            title: '是谁的联系电话',
            width: 120,
            wraps: true,
            render: ({ contactOf }) => contactOf.join('、') || null,
          },
        ]}
        actions={{
          width: ROW_ACTIONS_PX,
          render: (row) => (
            <RowActions
              records={guardians}
              name={describeGuardian(row)}
              editor={() => <GuardianEditor studentId={studentId} row={row} />}
              onRemove={() => remove({ id: row.id })}
            />
          ),
        }}
        whenEmpty="还没有家长，点“添加家长”"
      />
    </Section>
  );
}
