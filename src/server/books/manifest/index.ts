import {
  bookCalls,
  bookMenu,
  expenses,
  expenseSheets,
  invoices,
  invoiceSheets,
  profit,
  profitSheets,
  vouchers,
  voucherSheets,
} from '@shared/books';
import { exportHandlers, routesOf, type Area } from '@server/platform';
import { contractHandlers } from '../contracts/handlers';
import { categoryHandlers } from '../expenses/categories';
import { expenseHandlers } from '../expenses/handlers';
import { expenseTables, expenseWords } from '../expenses/tables';
import { invoiceHandlers } from '../invoices/handlers';
import { foreseeExcess } from '../invoices/room';
import { invoiceTables, invoiceWords } from '../invoices/tables';
import { monthEndHandlers } from '../month-end/handlers';
import { payHandlers } from '../pay/handlers';
import { payTables, payWords } from '../pay/tables';
import { profitHandlers } from '../profit/handlers';
import { noticeVoucher } from '../statements/auto-match';
import { statementHandlers } from '../statements/handlers';
import { statementTables, statementWords } from '../statements/tables';
import { noticeReturn } from '../statements/undone';
import { chartTables, chartWords } from '../vouchers/chart';
import { voucherHandlers } from '../vouchers/handlers';
import { bookExport } from './exported';

export const bookArea = {
  routes: routesOf(bookCalls, {
    expenses: expenseHandlers,
    expenseSheets: exportHandlers(expenseSheets, expenses.list, expenseHandlers.list),
    expenseCategories: categoryHandlers,
    profit: profitHandlers,
    profitSheets: exportHandlers(profitSheets, profit.list, profitHandlers.list),
    vouchers: voucherHandlers,
    voucherSheets: exportHandlers(voucherSheets, vouchers.list, voucherHandlers.list),
    invoices: invoiceHandlers,
    invoiceSheets: exportHandlers(invoiceSheets, invoices.list, invoiceHandlers.list),
    contracts: contractHandlers,
    monthEnds: monthEndHandlers,
    ...payHandlers,
    statements: statementHandlers,
  }),
  menu: bookMenu,
  tables: { ...expenseTables, ...chartTables, ...invoiceTables, ...payTables, ...statementTables },
  words: {
    ...expenseWords,
    ...chartWords,
    ...invoiceWords,
    ...payWords,
    ...statementWords,
    contractTemplate: { label: '合同模板' },
  },
  exported: bookExport,
  hooks: { moneyGoingBack: foreseeExcess, cashMoved: noticeVoucher, paymentReturned: noticeReturn },
  demo: () => import('./demo'),
} satisfies Area;
