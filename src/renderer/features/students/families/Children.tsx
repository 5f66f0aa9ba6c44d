import type { ReactNode } from 'react';
import { limits } from '@shared/platform';
import { families, students, type Household, type Student } from '@shared/students';
import { useCommand, type Reading } from '@kit/api';
import { ActionLink, DialogButton, SearchSelect, useCan } from '@kit/controls';
import { Field, FormDialog } from '@kit/form';
import { INSTANT_SEARCH_MS } from '@kit/hooks';
import { DataTable } from '@kit/list';
import { StudentEditor } from '../records/StudentEditor';
import { ArchiveTag, STUDENT_SEARCH, studentChoice, studentColumns } from '../records/parts';
import { Section } from './Section';

interface LinkProps {
  student: Student;
  memberIds: string[];
}

function LinkDialog({ student, memberIds }: LinkProps): ReactNode {
  return (
    <FormDialog
      title={`关联${student.name}的兄弟姐妹`}
      width={520}
      endpoint={families.join}
      initialValues={{ studentId: student.id }}
      submitText="关联"
      guardsInput={false}
    >
      <Field name="siblingId" label="已有的学员" required>
        <SearchSelect
          autoFocus
          placeholder={STUDENT_SEARCH}
          delayMs={INSTANT_SEARCH_MS}
          whenNone="输入姓名或电话来查找"
          endpoint={students.list}
          toInput={(keyword) =>
            keyword ? { keyword, archive: 'all' as const, pageSize: limits.selectOptions } : null
          }
          toChoices={({ records }) =>
            records.filter(({ id }) => !memberIds.includes(id)).map(studentChoice)
          }
        />
      </Field>
    </FormDialog>
  );
}

interface Props {
  student: Student;
  reading: Reading<Household>;
}

export function Children({ student, reading }: Props): ReactNode {
  const leave = useCommand(families.leave);
  const canRegroup = useCan(families.join.access);
  const rows = reading.data?.children ?? [];
  const removal = {
    width: 56,
    render: ({ id }: Student): ReactNode => (
      <ActionLink danger onClick={() => leave({ studentId: id })}>
        移出
      </ActionLink>
    ),
  };
  return (
    <Section
      title="孩子"
      actions={
        canRegroup && (
          <>
            <DialogButton
              dialog={() => <LinkDialog student={student} memberIds={rows.map(({ id }) => id)} />}
            >
              关联已有学员
            </DialogButton>
            <DialogButton
              access={students.add.access}
              dialog={() => <StudentEditor sibling={student} />}
            >
              新增兄弟姐妹
            </DialogButton>
          </>
        )
      }
    >
      <DataTable
        source={{ ...reading, rows }}
        pagination={false}
        columns={[
          {
            ...studentColumns.name,
            render: (row) => (
              <>
                {row.id === student.id ? row.name : studentColumns.name.render(row)}{' '}
                <ArchiveTag {...row} />
              </>
            ),
          },
          studentColumns.no,
          { field: 'sexName', title: '性别', width: 50 },
          studentColumns.grade,
          studentColumns.campus,
        ]}
        actions={canRegroup && rows.length > 1 ? removal : undefined}
        whenEmpty="没有孩子"
      />
    </Section>
  );
}
