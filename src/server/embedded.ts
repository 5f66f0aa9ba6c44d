// The entry point of the desktop app's utility process.
import { join } from 'node:path';
import type { EmbeddedReport } from '@shared/embedded';
import { StartupError } from './refusal';
import { startServer } from './server';

interface ParentPort {
  postMessage: (report: EmbeddedReport) => void;
  once: (event: 'message', listener: () => void) => void;
}

const { parentPort } = process as unknown as { parentPort: ParentPort };
const [dataDir = '', mode] = process.argv.slice(2);

try {
  const server = await startServer({
    dataDir,
    port: 0,
    demo: mode === 'demo',
    pagesDir: join(import.meta.dirname, '../renderer'),
    logTo: process.stdout,
  });
  // The only message that the app sends is the request to stop.
  parentPort.once('message', () => void server.close().finally(() => process.exit(0)));
  parentPort.postMessage({ url: server.url });
} catch (error) {
  console.error(error);
  const failure =
    error instanceof StartupError
      ? error.message
      : `无法打开数据文件夹 ${dataDir}。请确认磁盘未满、文件夹可以写入，详情见日志。`;
  parentPort.postMessage({ failure });
}
