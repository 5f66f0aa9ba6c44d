import type { ReactNode } from 'react';
import { formatYuan, type PayMethod, type Period } from '@shared/platform';
import {
  cashFigures,
  chargeKinds,
  PAY_METHODS,
  postedFigures,
  postingKinds,
  type PostedFigure,
} from '@shared/money';
import {
  balanceParts,
  ItemSales,
  reportExports,
  reports,
  soldKinds,
  UseRow,
  type BalancePart,
} from '@shared/overview';
import { countColumn, moneyColumn } from '@kit/list';
import { studentLinkColumn } from '@features/students';
import { counted, PayMethodName, ReceiptButton } from '@features/money';
import { RowsDialog } from './RowsDialog';
import { column, describePeriod, STUDENT_SEARCH } from './parts';

interface Props {
  /** Without one, every campus. */
  schoolId?: string | null;
  /** Whose figure it is, for the title. */
  subject?: string | null;
  onClose: () => void;
}

const titleOf = (...parts: (string | null | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');

const totalOf = ({ sums }: { sums?: { amount: number } }): string | undefined =>
  sums && `合计 ${formatYuan(sums.amount)} 元`;

export interface PostingChoice {
  figure: PostedFigure;
  cashierId?: string;
  payMethod?: PayMethod;
}

export function PostingsDialog(props: Props & Period & PostingChoice): ReactNode {
  const { subject, onClose, ...input } = props;
  const isCash = input.figure in cashFigures;
  const byMethod = {
    kind: 'dictionary',
    field: 'payMethod',
    label: '支付方式',
    code: PAY_METHODS,
  } as const;
  return (
    <RowsDialog
      title={titleOf(postedFigures[input.figure], subject, describePeriod(input))}
      endpoint={reports.postings}
      input={input}
      sheets={reportExports.postings}
      search={STUDENT_SEARCH}
      filters={isCash && !input.payMethod ? [byMethod] : []}
      total={totalOf}
      columns={[
        column.day,
        column.serialNumber,
        studentLinkColumn(),
        {
          ...column.class,
          // Goods sold alone are on no account.
          render: (row) =>
            row.className !== null || row.kind !== 'goods' ? column.class.render(row) : null,
        },
        { field: 'kind', title: '类别', width: 72, known: postingKinds },
        isCash && { field: 'payMethod', title: '方式', width: 72, wraps: true, as: PayMethodName },
        { field: 'amount', title: '金额', width: 90, kind: 'money', sortable: true },
        isCash && { field: 'tradeNo', title: '交易单号', width: 130, wraps: true },
        { field: 'cashierName', title: '经办人', width: 70, minor: true },
        !input.schoolId && column.campus,
        input.figure.startsWith('transfer') && {
          field: 'otherSchoolName',
          title: '对方校区',
          width: 100,
        },
        { field: 'note', title: '说明', width: 100, minor: true },
      ]}
      actions={{
        width: 64,
        render: ({ receiptId }) => receiptId && <ReceiptButton id={receiptId} />,
      }}
      onClose={onClose}
    />
  );
}

function whatWasUsed({ classId, number, lessons, size }: UseRow): string {
  const what = classId ? `第${number}课` : `第 ${number} 天`;
  return lessons < 0 || size < 0 ? `${what}，更正退回` : what;
}

export function UsesDialog({ subject, onClose, ...input }: Props & Period): ReactNode {
  return (
    <RowsDialog
      title={titleOf('课消', subject, describePeriod(input))}
      endpoint={reports.uses}
      input={input}
      sheets={reportExports.uses}
      search={STUDENT_SEARCH}
      filters={[{ kind: 'code', field: 'kind', label: '类型', known: chargeKinds }]}
      total={({ sums, records: [first] }) =>
        sums &&
        [
          totalOf({ sums }),
          `上课 ${sums.lessons} 人次`,
          first && sums.size !== undefined && `扣 ${counted(first.kind, sums.size)}`,
        ]
          .filter(Boolean)
          .join('，')
      }
      columns={[
        column.day,
        studentLinkColumn(),
        {
          ...column.class,
          title: '班级',
          render: (row) => row.classId && column.class.render(row),
        },
        { field: 'number', title: '课节', width: 76, wraps: true, render: whatWasUsed },
        { field: 'lessonDate', title: '上课日期', width: 100 },
        {
          field: 'chargeName',
          title: '扣自',
          width: 130,
          wraps: true,
          render: ({ kind, chargeName }) => (kind === 'class' ? '本班学费' : chargeName),
        },
        {
          ...countColumn<UseRow>('size', '数量', 76),
          render: ({ kind, size }) => (size === 0 ? '不另扣' : counted(kind, size)),
        },
        { field: 'amount', title: '金额', width: 90, kind: 'money' },
        !input.schoolId && column.campus,
        column.serialNumber,
      ]}
      onClose={onClose}
    />
  );
}

export function ItemSalesDialog({ subject, onClose, ...input }: Props & Period): ReactNode {
  return (
    <RowsDialog
      title={titleOf('物品杂费销售', subject, describePeriod(input))}
      endpoint={reports.itemSales}
      input={input}
      sheets={reportExports.itemSales}
      search="名称"
      filters={[{ kind: 'code', field: 'kind', label: '类型', known: soldKinds }]}
      total={totalOf}
      columns={[
        { field: 'name', title: '名称', width: 200, wraps: true },
        { field: 'kind', title: '类型', width: 60, known: soldKinds },
        countColumn<ItemSales>('soldQuantity', '售出'),
        moneyColumn<ItemSales>('soldAmount', '售出金额'),
        countColumn<ItemSales>('returnedQuantity', '退回'),
        moneyColumn<ItemSales>('returnedAmount', '退回金额'),
        countColumn<ItemSales>('quantity', '净数量'),
        moneyColumn<ItemSales>('amount', '净金额'),
      ]}
      onClose={onClose}
    />
  );
}

export function BalancesDialog(props: Props & { day: string; part?: BalancePart }): ReactNode {
  const { subject, onClose, ...input } = props;
  const { part, day } = input;
  const parts = part ? [part] : (Object.keys(balanceParts) as BalancePart[]);
  return (
    <RowsDialog
      title={titleOf(part ? balanceParts[part] : '预收余额', subject, `截至 ${day}`)}
      endpoint={reports.balances}
      input={input}
      sheets={reportExports.balances}
      search={STUDENT_SEARCH}
      filters={part ? [] : [{ kind: 'code', field: 'part', label: '类别', known: balanceParts }]}
      total={({ sums }) => sums && totalOf({ sums: { amount: sums[part ?? 'amount'] } })}
      columns={[
        studentLinkColumn(),
        column.class,
        column.serialNumber,
        ...parts.map((field) => ({
          field,
          title: balanceParts[field],
          width: 100,
          kind: 'money' as const,
        })),
        !part && { field: 'amount', title: '预收余额', width: 100, kind: 'money', sortable: true },
        !input.schoolId && column.campus,
      ]}
      onClose={onClose}
    />
  );
}
