// The lists that export by themselves, each whole. They are for looking things up, and no move reads them.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import {
  isForStaff,
  tidyFileName,
  type Endpoint,
  type ListRequest,
  type Page,
  type SheetDefinition,
  type Value,
} from '@shared/platform';
import { users, userSheets } from '@shared/admin';
import { chapters, lessons } from '@shared/curriculum';
import {
  charges,
  chargeSheets,
  dayCloses,
  orders,
  orderSheets,
  refunds,
  refundSheets,
  stock,
  stockMoveSheets,
  stockSheets,
} from '@shared/money';
import { leads, leadSheets } from '@shared/desk';
import { candidates, grades } from '@shared/exams';
import { reportExports, reports } from '@shared/overview';
import {
  expenses,
  expenseSheets,
  invoices,
  invoiceSheets,
  payLines,
  paySheets,
} from '@shared/books';
import { zipPlaces } from '@shared/moving';
import {
  areas,
  authorise,
  exportedValue,
  lookUp,
  present,
  Refusal,
  type Context,
} from '@server/platform';
import { Workbooks, type AddWorkbook } from '../workbooks';

const ROWS_A_READ = 500;
const LONG_AGO = '2000-01-01';

type Row = Partial<Record<string, Value>>;
type ListHandler = (input: ListRequest, context: Context) => Promise<Page<Row>>;

interface Listing {
  /** The list, and the call beside it that exports it. */
  list: Endpoint;
  exporting: { exportRows: Endpoint & { sheet: SheetDefinition } };
  input?: object;
  folder?: string;
}

async function listingsIn({ db, today }: Context): Promise<Listing[]> {
  const ever = { from: LONG_AGO, to: today };
  const exams = await db.selectFrom('exam').select(['id', 'name']).orderBy('id').execute();
  const courses = await db.selectFrom('course').select(['id', 'title']).orderBy('id').execute();
  const paid = await db
    .selectFrom('paySheet')
    .select('month')
    .select('campusId as schoolId')
    .select(lookUp('department', 'name', 'paySheet.campusId').as('name'))
    .orderBy('id')
    .execute();
  const folderOf = (kind: string, at: number, name: string): string =>
    `${kind}/${at + 1} ${tidyFileName(name).replace(/[. ]+$/, '')}/`;
  return [
    { list: users.list, exporting: userSheets },
    { list: leads.list, exporting: leadSheets },
    { list: orders.list, exporting: orderSheets },
    { list: charges.list, exporting: chargeSheets },
    { list: refunds.list, exporting: refundSheets },
    { list: stock.list, exporting: stockSheets },
    { list: stock.moves, exporting: stockMoveSheets },
    { list: dayCloses.list, exporting: reportExports.dayCloses, input: ever },
    { list: reports.postings, exporting: reportExports.postings, input: ever },
    { list: reports.taughtLessons, exporting: reportExports.taughtLessons, input: ever },
    { list: expenses.list, exporting: expenseSheets },
    { list: invoices.list, exporting: invoiceSheets },
    ...paid.flatMap(({ schoolId, month, name }, at) =>
      [paySheets, payLines].map((calls) => ({
        list: calls.list,
        exporting: calls,
        input: { schoolId, month },
        folder: folderOf('工资', at, `${month} ${name}`),
      })),
    ),
    ...exams.flatMap(({ id, name }, at) =>
      [candidates, grades].map((calls) => ({
        list: calls.list,
        exporting: calls,
        input: { examinationId: id },
        folder: folderOf('考试', at, name),
      })),
    ),
    ...courses.flatMap(({ id, title }, at) =>
      [chapters, lessons].map((calls) => ({
        list: calls.list,
        exporting: calls,
        input: { courseId: id },
        folder: folderOf('课程', at, title),
      })),
    ),
  ];
}

async function addListing(
  { list, exporting, input, folder = '' }: Listing,
  context: Context,
  keep: AddWorkbook,
): Promise<void> {
  const { access, sheet } = exporting.exportRows;
  if (isForStaff(access)) authorise(context.caller, access);
  const route = areas()
    .flatMap(({ routes }) => routes)
    .find(({ endpoint }) => endpoint === list);
  // As in any export, the list's input comes from `listInput` and its handler is a plain function that pages.
  const [read, request] = [
    route?.handler as unknown as ListHandler,
    list.input.parse(input ?? {}) as ListRequest,
  ];
  const columns = sheet.columns.filter(({ field }) => field);
  const books = new Workbooks(context, zipPlaces.reference + folder + sheet.label, sheet, keep);
  for (let afterId: string | undefined = ''; afterId !== undefined;) {
    const page: Page<Row> = await read({ ...request, pageSize: ROWS_A_READ, afterId }, context);
    afterId = page.records[ROWS_A_READ - 1]?.['id']?.toString();
    const { records } = (await present(list, context, page)) as Page<Row>;
    await books.add(records.map((row) => columns.map((column) => exportedValue(row, column))));
    await letOthersRun();
  }
  await books.flush();
}

/** Gives those that had to be left out, such as for want of their own right, and why. */
export async function addReferenceLists(context: Context, keep: AddWorkbook): Promise<string[]> {
  const missing = new Set<string>();
  for (const listing of await listingsIn(context)) {
    const refusal = await addListing(listing, context, keep).catch(Refusal.caught);
    if (refusal) missing.add(`${listing.exporting.exportRows.sheet.label}：${refusal.message}`);
  }
  return [...missing];
}
