import { Card, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { formatYuan } from '@shared/platform';
import { deedKinds, entryStates, offline, type DeliveredEntry } from '@shared/desk';
import { feedback } from '@base/feedback';
import { useSession } from '@base/login/session';
import { useCommand } from '@kit/api';
import { ActionButton, ActionLink, DialogLink } from '@kit/controls';
import { Hint } from '@kit/display';
import { Field, FormDialog, ReasonDialog } from '@kit/form';
import {
  FilterBar,
  ListTable,
  moneyColumn,
  timeColumn,
  useList,
  type Column,
  type Filter,
} from '@kit/list';
import { SiblingSelect, StudentLink } from '@features/students';
import { PayMethodSelect, ReceiptButton } from '@features/money';

function Content({
  kind,
  summary,
  slipNo,
  state,
  reason,
  note,
  settlerName,
}: DeliveredEntry): ReactNode {
  return (
    <>
      {deedKinds[kind]}：{summary} <Hint>{slipNo}</Hint>
      {reason && (
        <div>
          <Typography.Text type={state === 'held' ? 'danger' : 'secondary'}>
            {reason}
            {settlerName && `（${settlerName}已处理${note ? `：${note}` : ''}）`}
          </Typography.Text>
        </div>
      )}
    </>
  );
}

const columns: Column<DeliveredEntry>[] = [
  { ...timeColumn<DeliveredEntry>('time', '登记时间'), sortable: true },
  {
    field: 'childName',
    title: '学员',
    width: 104,
    wraps: true,
    render: ({ studentId, childName, phone }) =>
      studentId ? (
        <StudentLink id={studentId} name={childName ?? ''} />
      ) : (
        [childName, phone].join(' ').trim() || null
      ),
  },
  { field: 'summary', title: '内容', width: 260, wraps: true, as: Content },
  moneyColumn('amount', '金额'),
  {
    field: 'state',
    title: '状态',
    width: 92,
    known: entryStates,
    colours: { held: 'error', applied: 'success', stored: 'success' },
  },
  { field: 'authorName', title: '经办人', width: 70, minor: true },
  { field: 'deskName', title: '电脑', width: 110, minor: true },
];

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'code', field: 'state', label: '状态', known: entryStates },
  { kind: 'code', field: 'kind', label: '事项', known: deedKinds },
];

function StoreDialog({
  id,
  schoolId,
  studentId,
  childName,
  amount,
  payMethod,
}: DeliveredEntry): ReactNode {
  return (
    <FormDialog
      title={`把 ${formatYuan(amount ?? 0)} 元转为预存`}
      width={520}
      submitText="转为预存"
      endpoint={offline.store}
      initialValues={{ id, payMethod }}
    >
      <Field name="studentId" label="存给别的学员">
        <SiblingSelect
          allowClear
          of={studentId ?? undefined}
          placeholder={`不选就存给${childName}`}
        />
      </Field>
      <Field name="payMethod" label="支付方式">
        <PayMethodSelect schoolId={schoolId} />
      </Field>
    </FormDialog>
  );
}

function Actions(entry: DeliveredEntry): ReactNode {
  const { id, state, kind, amount, receiptId } = entry;
  const retry = useCommand(offline.retry);
  if (state !== 'held') return receiptId && <ReceiptButton id={receiptId} />;
  const isMoney = kind === 'payment';
  const dismissal = (
    <ReasonDialog title="不入账" submitText="不入账" endpoint={offline.dismiss} input={{ id }}>
      {isMoney
        ? `只有 ${formatYuan(amount ?? 0)} 元已经退给家长，或已经另外入过账，才可以不入账。`
        : `这条${deedKinds[kind]}不会生效。`}
    </ReasonDialog>
  );
  return (
    <>
      <ActionLink access={offline.retry.access} onClick={() => retry({ id })}>
        入账
      </ActionLink>
      {isMoney && (
        <DialogLink access={offline.store.access} dialog={<StoreDialog {...entry} />}>
          转预存
        </DialogLink>
      )}
      <DialogLink danger access={offline.dismiss.access} dialog={dismissal}>
        不入账
      </DialogLink>
    </>
  );
}

/** After a restore, or once an account is frozen, a whole morning's check-ins may be held for one reason. */
function RetryAll({ rows }: { rows: DeliveredEntry[] }): ReactNode {
  const retry = useCommand(offline.retry, { quiet: true });
  const plain = rows
    .filter(({ state, kind }) => state === 'held' && kind !== 'payment' && kind !== 'roll')
    .toSorted((one, other) => one.time.localeCompare(other.time) || one.id.localeCompare(other.id));
  async function retryEach(): Promise<void> {
    let failures = 0;
    for (const { id } of plain) if ((await retry({ id })).failure) failures++;
    if (failures > 0) feedback.warning(`还有 ${failures} 条不能入账，请逐条处理`);
    else feedback.success(`${plain.length} 条已入账`);
  }
  const subject = `本页 ${plain.length} 条待处理的签到、请假等会照原样入账，签到会扣课。收款和点名请逐条处理。`;
  return (
    plain.length > 1 && (
      <ActionButton
        access={offline.retry.access}
        confirm={{ question: '全部入账吗？', subject }}
        onClick={retryEach}
      >
        本页全部入账
      </ActionButton>
    )
  );
}

export default function EntryList(): ReactNode {
  const { campusFilter } = useSession();
  const [query] = useSearchParams();
  const list = useList(
    offline.list,
    {},
    { ...campusFilter, state: query.get('state') ?? undefined },
  );
  return (
    <Card size="small">
      <FilterBar list={list} search="学员、临时收据号、电脑" filters={filters}>
        <RetryAll rows={list.rows} />
      </FilterBar>
      <ListTable
        list={list}
        columns={columns}
        actions={{ width: 160, render: (row) => <Actions {...row} /> }}
        whenEmpty="没有离线记录。服务器断开时在各台电脑上做的事，恢复后会列在这里"
      />
    </Card>
  );
}
