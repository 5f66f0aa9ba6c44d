import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { app, utilityProcess, type UtilityProcess } from 'electron';
import {
  NOT_SHARING,
  RESTORE_EXIT_CODE,
  type EmbeddedReport,
  type SharingState,
} from '@shared/host/embedded';
import { log, serverLog } from '../log';
import { followSharing } from '../window/stop-guard';

const STOP_TIMEOUT_MS = 3000;
const STOPPED_EARLY = '本机数据服务未能启动，详情见日志。';

export function forkServer(
  mode: 'demo' | 'local',
  job?: ['rescue'] | ['reset-password', username: string],
): UtilityProcess {
  const dataDir = join(app.getPath('userData'), mode === 'demo' ? 'demo' : 'data');
  const entry = join(import.meta.dirname, 'embedded-server.js');
  const child = utilityProcess.fork(entry, [dataDir, ...(job ?? [mode])], {
    serviceName: 'Campus Desk server',
    stdio: 'pipe',
  });
  for (const output of [child.stdout, child.stderr]) {
    output?.setEncoding('utf8').on('data', (lines: string) => serverLog.info(lines.trimEnd()));
  }
  return child;
}

/** The server in a utility process. After a crash, it is started again. */
export class EmbeddedServer {
  static #early: EmbeddedServer | undefined;
  readonly #mode: 'demo' | 'local';
  #onRestart: (() => void) | undefined;
  #child: UtilityProcess | undefined;
  #report: Promise<EmbeddedReport> | undefined;
  #isStopped = false;

  private constructor(mode: 'demo' | 'local') {
    this.#mode = mode;
  }

  /** Gives the server a head start. The first `take` must be for the same mode. */
  static startEarly(mode: 'demo' | 'local'): void {
    this.#early = new EmbeddedServer(mode);
    void this.#early.ready();
  }

  static take(mode: 'demo' | 'local', onRestart: () => void): EmbeddedServer {
    const server = this.#early ?? new EmbeddedServer(mode);
    this.#early = undefined;
    server.#onRestart = onRestart;
    return server;
  }

  /** Starts it if it is not running. After a failed start, the next call tries again. */
  ready(): Promise<EmbeddedReport> {
    if (this.#isStopped) return Promise.resolve({ failure: STOPPED_EARLY });
    return (this.#report ??= this.#start());
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    const child = this.#child;
    if (!child) return;
    const exited = new Promise((resolve) => child.once('exit', resolve));
    child.postMessage('stop');
    await Promise.race([exited, sleep(STOP_TIMEOUT_MS)]);
    child.kill();
  }

  #start(): Promise<EmbeddedReport> {
    const child = (this.#child = forkServer(this.#mode));
    return new Promise((resolve) => {
      let report: EmbeddedReport = { failure: STOPPED_EARLY };
      child.on('message', (message: EmbeddedReport | SharingState) => {
        if ('deskCount' in message) return followSharing(message);
        report = message;
        if ('url' in report) resolve(report);
        else child.kill();
      });
      child.once('exit', (code) => {
        followSharing(NOT_SHARING);
        this.#child = undefined;
        this.#report = undefined;
        if ('failure' in report) resolve(report);
        else if (!this.#isStopped) void this.#restart(code);
      });
    });
  }

  async #restart(exitCode: number): Promise<void> {
    if (exitCode === RESTORE_EXIT_CODE) return void this.ready();
    log.error(`The embedded server stopped with code ${exitCode}; restarting it`);
    if ('url' in (await this.ready())) this.#onRestart?.();
  }
}
