import { Form, Radio, Tabs, Typography } from 'antd';
import { sortBy } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { dayIn, labelOf } from '@shared/platform';
import { classes } from '@shared/teaching';
import {
  intentions,
  leavingReasons,
  standings,
  termRenewals,
  type StudentRenewal,
} from '@shared/planning';
import { useCommand, useRead } from '@kit/api';
import {
  ActionButton,
  CodeSelect,
  DateInput,
  Dialog,
  DialogButton,
  DialogLink,
  useCan,
} from '@kit/controls';
import { Field, FormDialog } from '@kit/form';
import { DataTable, type Column } from '@kit/list';
import { familyPhoneColumn, SignUpButton, studentLinkColumn } from '@features/students';
import { describeClass } from '@features/teaching';
import { WaitingList } from '@features/desk';

function Said(row: StudentRenewal): ReactNode {
  const { renewedInto, standing, reason, note, departure, isFromFamily } = row;
  if (standing === 'renewed') return renewedInto && `报了${renewedInto}`;
  const why = departure ?? (reason ? labelOf(leavingReasons, reason) : '');
  return [isFromFamily ? `（家长答复）${why}` : why, note].filter(Boolean).join('；');
}

const columns: Column<StudentRenewal>[] = [
  studentLinkColumn(),
  familyPhoneColumn,
  {
    field: 'standing',
    title: '情况',
    width: 76,
    known: standings,
    colours: { renewed: 'success', willing: 'processing', thinking: 'warning', leaving: 'error' },
  },
  { field: 'note', title: '说明', width: 220, wraps: true, as: Said },
  {
    field: 'inviteTime',
    title: '已邀请',
    width: 100,
    render: ({ inviteTime }) => inviteTime && dayIn(inviteTime),
  },
  { field: 'heldUntil', title: '名额保留到', width: 100 },
];

const INTENTIONS = [...Object.entries(intentions), ['', standings.silent]].map(
  ([value, label]) => ({ value, label }),
);

function ReasonField(): ReactNode {
  return (
    Form.useWatch('intention') === 'leaving' && (
      <Field name="reason" label="不续的原因" required>
        <CodeSelect known={leavingReasons} />
      </Field>
    )
  );
}

function IntentionDialog({ classId, row }: { classId: string; row: StudentRenewal }): ReactNode {
  const { studentId, studentName, standing, reason, note } = row;
  const intention = standing === 'silent' ? 'thinking' : standing;
  return (
    <FormDialog
      title={`${studentName}的续班意向`}
      width={480}
      endpoint={termRenewals.record}
      initialValues={{ classId, studentId, intention, reason, note }}
    >
      <Field name="intention" label="意向">
        <Radio.Group options={INTENTIONS} />
      </Field>
      <ReasonField />
      <Field name="note" label="说明" />
    </FormDialog>
  );
}

function Students({ classId }: { classId: string }): ReactNode {
  const { data: rows = [], ...reading } = useRead(termRenewals.students, { classId });
  const [invite, release] = [useCommand(termRenewals.invite), useCommand(termRenewals.release)];
  const [selection, setSelection] = useState<string[]>([]);
  const canFollow = useCan(termRenewals.record.access);
  const ticked = rows.filter(({ id }) => selection.includes(id));
  const holdable = ticked.filter(({ standing }) => standing !== 'renewed').map(({ id }) => id);
  const held = ticked.filter(({ heldUntil }) => heldUntil).map(({ id }) => id);
  const isAnyUninvited = rows.some(
    ({ standing, inviteTime }) => !inviteTime && standing !== 'renewed' && standing !== 'leaving',
  );

  const renderActions = (row: StudentRenewal): ReactNode =>
    row.standing !== 'renewed' && (
      <>
        <SignUpButton type="link" preset={{ studentId: row.studentId, clazzId: classId }} />
        <DialogLink
          access={termRenewals.record.access}
          dialog={<IntentionDialog classId={classId} row={row} />}
        >
          登记意向
        </DialogLink>
      </>
    );

  return (
    <>
      {canFollow && (
        <div className="toolbar">
          <ActionButton
            whyNot={isAnyUninvited ? undefined : '没有还要邀请的学员'}
            onClick={() => invite({ classIds: [classId] })}
          >
            邀请本班家长
          </ActionButton>
          <DialogButton
            whyNot={holdable.length > 0 ? undefined : '请先勾选还没续班的学员'}
            dialog={
              <FormDialog
                title={`为 ${holdable.length} 名学员保留名额`}
                width={400}
                endpoint={termRenewals.hold}
                initialValues={{ classId, studentIds: holdable }}
              >
                <Field name="lastDay" label="保留到" required as={DateInput} />
              </FormDialog>
            }
          >
            保留或延期
          </DialogButton>
          <ActionButton
            whyNot={held.length > 0 ? undefined : '请先勾选保留着名额的学员'}
            onClick={() => release({ classId, studentIds: held })}
          >
            释放名额
          </ActionButton>
        </div>
      )}
      <DataTable
        source={{ ...reading, rows: sortBy(rows, [({ standing }) => standing === 'renewed']) }}
        columns={columns}
        ticks={canFollow ? { selection, setSelection } : undefined}
        actions={{ width: 140, render: renderActions }}
        whenEmpty="原班级没有在读的学员"
      />
    </>
  );
}

export function ClassRenewals({ classId }: { classId: string }): ReactNode {
  const next = useRead(classes.get, { id: classId }).data;
  return (
    next && (
      <Dialog title={next.className} width={1000}>
        <Typography.Text type="secondary">
          {describeClass(next)}。满班 {next.capacity} 人，已报 {next.studentNumber}，保留{' '}
          {next.heldNumber}
        </Typography.Text>
        <Tabs
          items={[
            { key: 'students', label: '上期学员', children: <Students classId={classId} /> },
            { key: 'waiting', label: '候补名单', children: <WaitingList target={next} /> },
          ]}
        />
      </Dialog>
    )
  );
}
