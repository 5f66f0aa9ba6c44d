// Prints any finished page. It knows nothing of receipts, so a new document needs no change here.
import { randomUUID } from 'node:crypto';
import {
  BrowserWindow,
  session,
  type Session,
  type WebContents,
  type WebContentsPrintOptions,
} from 'electron';
import pLimit from 'p-limit';
import type { Outcome, Printer, Saving } from '@shared/host/bridge';
import { isDirect, type PrintJob, type PrintPreference } from '@shared/host/printing';
import { log } from '../log';
import { saveFile } from './save-file';

const MICRONS_PER_MM = 1000;
// Some drivers never call back. A clerk may leave the dialog open for long.
const WATCHDOG_MS = { direct: 60_000, dialog: 10 * 60_000 };
const PAGE_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
};

const pages = new Map<string, string>();
let printSession: Session | undefined;

/** Held in memory, apart from the app's own storage. */
function createPrintSession(): Session {
  const created = session.fromPartition('print');
  created.protocol.handle(
    'app',
    ({ url }) => new Response(pages.get(url), { headers: PAGE_HEADERS }),
  );
  return created;
}

/** Each job gets a hidden window of its own, with no scripts, bridge or network. */
async function withPage<T>(
  parent: BrowserWindow,
  job: PrintJob,
  work: (page: WebContents) => Promise<T>,
): Promise<T> {
  printSession ??= createPrintSession();
  const url = `app://print/${randomUUID()}`;
  const window = new BrowserWindow({
    show: false,
    // The parent keeps the print dialog in front. On macOS a child may be shown with its parent.
    parent: process.platform === 'darwin' ? undefined : parent,
    webPreferences: { session: printSession, sandbox: true, javascript: false },
  });
  pages.set(url, job.html);
  try {
    await window.loadURL(url);
    return await work(window.webContents);
  } finally {
    pages.delete(url);
    window.destroy();
  }
}

export async function listPrinters(parent: BrowserWindow): Promise<Printer[]> {
  const printers = await parent.webContents.getPrintersAsync();
  return printers.map(({ name, displayName }) => ({ name, label: displayName || name }));
}

async function whyUnusable(parent: BrowserWindow, printer: string): Promise<string | undefined> {
  const found = (await parent.webContents.getPrintersAsync()).find(({ name }) => name === printer);
  if (!found) return `找不到打印机“${printer}”。请检查它是否已连接，或另选一台`;
  // Chromium reports success for a job that CUPS has refused.
  const { 'printer-is-accepting-jobs': isAccepting } = found.options as Record<string, string>;
  return isAccepting === 'false' ? `打印机“${printer}”不接受任务。请检查它，或另选一台` : undefined;
}

function paperOf({ widthMm, heightMm }: PrintJob): WebContentsPrintOptions {
  if (heightMm === null) return { usePrinterDefaultPageSize: true };
  const toMicrons = (mm: number): number => Math.round(mm * MICRONS_PER_MM);
  return { pageSize: { width: toMicrons(widthMm), height: toMicrons(heightMm) } };
}

type Printing = Promise<Outcome<'printed' | 'cancelled'>>;

/** A burst of slips comes out in order, and through one hidden window at a time. */
const inTurn = pLimit(1);

export function print(parent: BrowserWindow, job: PrintJob, preference: PrintPreference): Printing {
  const send = (): Printing => sendToPrinter(parent, job, preference);
  return isDirect(preference) ? inTurn(send) : send();
}

async function sendToPrinter(
  parent: BrowserWindow,
  job: PrintJob,
  preference: PrintPreference,
): Printing {
  const { printer } = preference;
  const obstacle = printer && (await whyUnusable(parent, printer));
  if (obstacle) return { status: 'failed', reason: obstacle };

  const silent = isDirect(preference);
  const options = {
    silent,
    deviceName: printer ?? undefined,
    printBackground: true,
    ...paperOf(job),
  };
  const failure = await withPage(
    parent,
    job,
    (page) =>
      new Promise<string | undefined>((resolve) => {
        const patience = silent ? WATCHDOG_MS.direct : WATCHDOG_MS.dialog;
        setTimeout(() => resolve('The printer did not answer'), patience).unref();
        page.print(options, (isPrinted, reason) => resolve(isPrinted ? undefined : reason));
      }),
  );
  if (failure === undefined) return { status: 'printed' };
  if (!silent && /cancel/i.test(failure)) return { status: 'cancelled' };
  log.error('Printing failed:', failure);
  return { status: 'failed', reason: '打印没有完成。请检查打印机是否已连接，或先保存为 PDF' };
}

export function savePdf(parent: BrowserWindow, job: PrintJob): Promise<Saving> {
  return saveFile(parent, `${job.title}.pdf`, () =>
    withPage(parent, job, (page) =>
      page.printToPDF({ preferCSSPageSize: true, printBackground: true }),
    ),
  );
}
