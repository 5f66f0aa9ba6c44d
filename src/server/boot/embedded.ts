// The entry point of the desktop app's utility process.
import { flushCompileCache } from 'node:module';
import { join } from 'node:path';
import {
  RESTORE_EXIT_CODE,
  type EmbeddedReport,
  type PasswordAnswer,
  type RescueAnswer,
  type RescueRequest,
  type SharingState,
} from '@shared/host/embedded';
import { trustSystemCertificates } from '@shared/node/system-certificates';
import { StartupError } from '@server/platform';
import { DamagedData, rescue } from '@server/admin';
import { resetWithoutCode } from './at-the-computer';
import { startServer } from './server';

interface ParentPort {
  postMessage: (report: EmbeddedReport | PasswordAnswer | RescueAnswer | SharingState) => void;
  once: (event: 'message', listener: (message: { data: unknown }) => void) => void;
}

const { parentPort } = process as unknown as { parentPort: ParentPort };
const [dataDir = '', mode, username = ''] = process.argv.slice(2);

async function serve(): Promise<EmbeddedReport> {
  const stop = (exitCode: number): void =>
    void server.close().finally(() => process.exit(exitCode));
  trustSystemCertificates();
  const server = await startServer({
    dataDir,
    port: 0,
    demo: mode === 'demo' ? 'small' : undefined,
    pagesDir: join(import.meta.dirname, '../renderer'),
    logTo: process.stdout,
    onRestoreStaged: () => stop(RESTORE_EXIT_CODE),
    sharing: {
      address: process.env['CAMPUS_DESK_SHARE_ADDRESS'] || undefined,
      onChange: (state) => parentPort.postMessage(state),
    },
  });
  // The only message that the app sends is the request to stop.
  parentPort.once('message', () => stop(0));
  // Keeps what was compiled for the next launch, however this one ends.
  setTimeout(flushCompileCache, 1000);
  return { url: server.url };
}

function explain(error: unknown): { failure: string; isDamaged: boolean } {
  console.error(error);
  const failure =
    error instanceof StartupError
      ? error.message
      : `无法打开数据文件夹 ${dataDir}。请确认磁盘未满、文件夹可以写入，详情见日志。`;
  return { failure, isDamaged: error instanceof DamagedData };
}

if (mode === 'rescue') {
  const request = await new Promise((resolve) =>
    parentPort.once('message', ({ data }) => resolve(data)),
  );
  parentPort.postMessage(await rescue(dataDir, request as RescueRequest));
} else if (mode === 'reset-password') {
  parentPort.postMessage(await resetWithoutCode(dataDir, username).catch(explain));
} else {
  parentPort.postMessage(await serve().catch(explain));
}
