import { join } from 'node:path';
import { app } from 'electron';
import electronLog from 'electron-log/main';

const MAX_LOG_BYTES = 5 * 1024 * 1024;

export function logFolder(): string {
  return join(app.getPath('userData'), 'logs');
}

function createLog(name: string): typeof electronLog {
  const created = electronLog.create({ logId: name });
  created.transports.file.resolvePathFn = () => join(logFolder(), `${name}.log`);
  created.transports.file.maxSize = MAX_LOG_BYTES;
  created.transports.console.level = 'warn';
  created.transports.ipc.level = false;
  return created;
}

export const log = createLog('main');

export const serverLog = createLog('server');
// Its lines are JSON, with their own time and level.
serverLog.transports.file.format = '{text}';
