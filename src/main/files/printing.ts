// Prints any finished page. It knows nothing of receipts, so a new document needs no change here.
import { randomUUID } from 'node:crypto';
import { BrowserWindow, session, type Session, type WebContents } from 'electron';
import type { Outcome, Printer, Saving } from '@shared/host/bridge';
import type { PrintJob, PrintPreference } from '@shared/host/printing';
import { log } from '../log';
import { saveFile } from './save-file';

const MICRONS_PER_MM = 1000;
// Some drivers never call back. Long, because a clerk may leave the dialog open.
const WATCHDOG_MS = 10 * 60_000;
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

export async function print(
  parent: BrowserWindow,
  job: PrintJob,
  { printer, skipDialog }: PrintPreference,
): Promise<Outcome<'printed' | 'cancelled'>> {
  // A remembered printer may have been unplugged; the dialog then offers the others.
  const chosen = (await listPrinters(parent)).find(({ name }) => name === printer);
  const options = {
    silent: skipDialog && Boolean(chosen),
    deviceName: chosen?.name,
    printBackground: true,
    pageSize: {
      width: Math.round(job.widthMm * MICRONS_PER_MM),
      height: Math.round(job.heightMm * MICRONS_PER_MM),
    },
  };

  const failure = await withPage(
    parent,
    job,
    (page) =>
      new Promise<string | undefined>((resolve) => {
        setTimeout(() => resolve('The printer did not answer'), WATCHDOG_MS).unref();
        page.print(options, (isPrinted, reason) => resolve(isPrinted ? undefined : reason));
      }),
  );
  if (failure === undefined) return { status: 'printed' };
  if (/cancel/i.test(failure)) return { status: 'cancelled' };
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
