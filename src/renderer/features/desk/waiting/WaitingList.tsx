import { Typography } from 'antd';
import type { ReactNode } from 'react';
import { openPlacesOf, waiting, type Class, type Waiter } from '@shared/teaching';
import { enrolments } from '@shared/desk';
import { useCommand, useRead } from '@kit/api';
import { ActionLink, DialogButton, SearchSelect } from '@kit/controls';
import { Field, FormDialog } from '@kit/form';
import { DataTable, timeColumn, useOwnPaging, type Column } from '@kit/list';
import {
  familyPhoneColumn,
  SignUpButton,
  STUDENT_SEARCH,
  studentLinkColumn,
} from '@features/students';
import { isFinished } from '@features/teaching';

const columns: Column<Waiter & { place: number }>[] = [
  { field: 'place', title: '顺序', width: 56 },
  studentLinkColumn(110),
  familyPhoneColumn,
  timeColumn('createTime', '登记时间'),
  { field: 'remark', title: '备注', width: 280 },
];

function AddDialog({ classId }: { classId: string }): ReactNode {
  return (
    <FormDialog title="登记候补" width={520} endpoint={waiting.add} initialValues={{ classId }}>
      <Field name="studentId" label="学员" required>
        <SearchSelect
          endpoint={enrolments.candidates}
          placeholder={STUDENT_SEARCH}
          whenNone="没有找到。新学员请先在“学员管理”建档"
          toInput={(keyword) => ({ classId, keyword })}
          toChoices={({ records }) =>
            records.map(({ id, name, no, phone }) => ({
              value: id,
              label: `${name} · ${no} · ${phone}`,
            }))
          }
        />
      </Field>
      <Field name="remark" label="备注" />
    </FormDialog>
  );
}

export function WaitingList({ target }: { target: Class }): ReactNode {
  const classId = target.id;
  const { data = [], ...reading } = useRead(waiting.list, { classId });
  const [remove, admit] = [useCommand(waiting.remove), useCommand(enrolments.signUpWithoutSeat)];
  const freePlaces = isFinished(target) ? 0 : openPlacesOf(target);

  const renderActions = ({ id, studentId, studentName }: Waiter): ReactNode => (
    <>
      <SignUpButton
        type="link"
        disabled={freePlaces === 0}
        preset={{ studentId, clazzId: classId }}
      />
      <ActionLink
        disabled={freePlaces === 0}
        onClick={() => admit({ classId, studentIds: studentId })}
      >
        补入
      </ActionLink>
      <ActionLink
        danger
        confirm={{ question: '确定取消候补吗?', subject: studentName }}
        onClick={() => remove({ id })}
      >
        取消
      </ActionLink>
    </>
  );

  return (
    <>
      <div className="toolbar">
        <Typography.Text>
          {freePlaces > 0
            ? `还有 ${freePlaces} 个名额。名额不会为候补保留，请按顺序尽快联系家长`
            : '有学员退班或转班后，按顺序联系家长'}
        </Typography.Text>
        <div className="toolbar-actions">
          <DialogButton
            disabled={isFinished(target) || freePlaces > data.length}
            dialog={<AddDialog classId={classId} />}
          >
            登记候补
          </DialogButton>
        </div>
      </div>
      <DataTable
        source={{ ...reading, rows: data.map((waiter, at) => ({ ...waiter, place: at + 1 })) }}
        columns={columns}
        actions={{ width: 160, render: renderActions }}
        {...useOwnPaging('waiting')}
        whenEmpty="没有人候补。班级满员后可以在这里登记"
      />
    </>
  );
}
