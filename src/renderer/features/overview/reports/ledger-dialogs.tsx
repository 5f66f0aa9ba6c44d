import type { ReactNode } from 'react';
import { formatYuan, type PayMethod, type Period } from '@shared/platform';
import {
  cashFigures,
  PAY_METHODS,
  postedFigures,
  postingKinds,
  type PostedFigure,
} from '@shared/money';
import { balanceParts, reportExports, reports, type BalancePart } from '@shared/overview';
import { studentLinkColumn } from '@features/students';
import { PayMethodName, ReceiptButton } from '@features/money';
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
        column.class,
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
        width: 52,
        render: ({ receiptId }) => receiptId && <ReceiptButton id={receiptId} />,
      }}
      onClose={onClose}
    />
  );
}

export function UsesDialog({ subject, onClose, ...input }: Props & Period): ReactNode {
  return (
    <RowsDialog
      title={titleOf('课消', subject, describePeriod(input))}
      endpoint={reports.uses}
      input={input}
      sheets={reportExports.uses}
      search={STUDENT_SEARCH}
      total={({ sums }) => sums && `${totalOf({ sums })}，${sums.lessons} 节`}
      columns={[
        column.day,
        studentLinkColumn(),
        column.class,
        { field: 'number', title: '课节', width: 70, render: ({ number }) => `第${number}课` },
        { field: 'lessonDate', title: '上课日期', width: 100 },
        {
          field: 'lessons',
          title: '类别',
          width: 80,
          render: ({ lessons }) => (lessons > 0 ? '扣课' : '更正退回'),
        },
        { field: 'amount', title: '金额', width: 90, kind: 'money' },
        column.serialNumber,
        !input.schoolId && column.campus,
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
