import type { Fen } from '@shared/platform';
import { invoiceKinds, invoiceStates, type InvoiceKind, type InvoiceState } from '@shared/books';
import {
  follows,
  inYuan,
  plainly,
  type Stamps,
  type TableFacts,
  type Words,
} from '@server/platform';

interface InvoiceTables {
  /** A record of one. The tax office's own system issues it. */
  invoice: Stamps & {
    campusId: string;
    orderId: string;
    studentId: string;
    amount: Fen;
    kind: InvoiceKind;
    title: string;
    taxNo: string | null;
    sendTo: string | null;
    state: InvoiceState;
    number: string | null;
    issueDay: string | null;
    reason: string | null;
  };
}

declare module '@server/platform' {
  interface Tables extends InvoiceTables {}
}

export const invoiceTables: TableFacts<InvoiceTables> = {
  invoice: {
    owner: 'campus',
    underRules: follows('saleOrder', 'orderId'),
    named: ['发票', 'number'],
    ofStudent: { label: '发票', blanked: ['title', 'taxNo', 'sendTo'], redacted: ['reason'] },
  },
};

export const invoiceWords: Words = {
  ...plainly({
    'invoice.title': '抬头',
    'invoice.number': '发票号码',
    'invoice.reason': '红冲原因',
    issueDay: '开票日期',
  }),
  'invoice.amount': inYuan('金额'),
  'invoice.kind': { label: '类型', codes: invoiceKinds },
  'invoice.state': { label: '状态', codes: invoiceStates },
};
