import type { ReactNode } from 'react';
import { dateOf, dayIn, formatYuan, limits } from '@shared/platform';
import { credit, postingKinds, type StatementLine } from '@shared/money';
import { useFetch } from '@kit/api';
import { DialogLink } from '@kit/controls';
import { ReasonDialog } from '@kit/form';
import { useNow } from '@kit/hooks';
import { FilterBar, ListTable, moneyColumn, timeColumn, useList, type Column } from '@kit/list';
import { PrintButton, type PrintDocument } from '@kit/print';
import { ExportButton } from '@kit/sheets';
import { Section } from '@features/students';
import { PayMethodName, usePayMethods } from '../pay-accounts/pay-methods';
import { ReceiptButton } from '../receipts/ReceiptButton';
import { SlipButton } from '../refunds/SlipButton';
import { accountOf, statementDocument } from './statement-document';

function noteOf({ note, tradeNo, createTime, businessDay }: StatementLine): string | null {
  const booked = businessDay !== dayIn(createTime) && `记入 ${businessDay}`;
  return [note, tradeNo && `单号 ${tradeNo}`, booked].filter(Boolean).join('，') || null;
}

const columns: Column<StatementLine>[] = [
  timeColumn('createTime', '时间'),
  {
    field: 'className',
    title: '账户',
    width: 150,
    render: accountOf,
  },
  { field: 'kind', title: '项目', width: 80, known: postingKinds },
  moneyColumn('amount', '金额'),
  { field: 'payMethod', title: '方式', width: 64, wraps: true, as: PayMethodName },
  { field: 'note', title: '说明', width: 190, wraps: true, render: noteOf },
  { field: 'schoolName', title: '校区', width: 96 },
  { field: 'cashierName', title: '经办人', width: 70 },
];

function voucherOf({ receiptId, refundId, openingId, amount }: StatementLine): ReactNode {
  if (receiptId) return <ReceiptButton id={receiptId} />;
  if (!openingId || amount < 0) return refundId && <SlipButton id={refundId} />;
  const dialog = (
    <ReasonDialog
      title="作废期初余额"
      submitText="作废"
      endpoint={credit.voidOpening}
      input={{ openingId }}
    >
      迁入的 {formatYuan(amount)} 元会从学员余额里去掉，不退钱。之后可以再导入正确的数。
    </ReasonDialog>
  );
  return (
    <DialogLink access={credit.voidOpening.access} dialog={dialog}>
      作废
    </DialogLink>
  );
}

export function Statement({ studentId }: { studentId: string }): ReactNode {
  const list = useList(credit.statement, { studentId });
  return (
    <ListTable
      list={list}
      columns={columns}
      actions={{ width: 64, render: voucherOf }}
      whenEmpty="还没有资金往来"
    />
  );
}

/** Every child's lines in one list. */
export function FamilyStatement({ studentId }: { studentId: string }): ReactNode {
  const list = useList(credit.statement, { studentId, withSiblings: true });
  const fetchOnce = useFetch();
  const payMethods = usePayMethods();
  const today = dateOf(useNow());
  const { businessDay_begin: from, businessDay_end: to } = list.filters;

  async function prepare(): Promise<PrintDocument | undefined> {
    const whole = { pageNo: 1, pageSize: limits.pageSize, order: 'asc' } as const;
    const page = await fetchOnce(credit.statement, { ...list.input, ...whole, studentId });
    const children = page && (await fetchOnce(credit.ofFamily, { studentId }));
    const period = from ? `${from} 至 ${to}` : '全部';
    return (
      children && statementDocument({ children, lines: page.records, payMethods, period, today })
    );
  }

  return (
    <Section title="家庭对账单">
      <FilterBar list={list} filters={[{ kind: 'dates', field: 'businessDay', label: '记账日' }]}>
        <PrintButton prepare={prepare}>打印对账单</PrintButton>
        <ExportButton sheets={credit} list={list} />
      </FilterBar>
      <ListTable
        list={list}
        columns={columns.toSpliced(1, 0, { field: 'studentName', title: '学员', width: 76 })}
        actions={{ width: 64, render: voucherOf }}
        whenEmpty="还没有资金往来"
      />
    </Section>
  );
}
