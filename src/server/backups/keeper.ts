import type { BackupReason, BackupStatus } from '@shared/contract/backups';
import { DAY_MS, dateOf, timestampOf, type Clock } from '@shared/time';
import type { Db } from '../db/tables';
import { organisationNameOf } from '../organisation/campuses';
import { Refusal } from '../refusal';
import type { Vault } from './copying';
import { reasonOf } from './failures';
import { makeBackup } from './make';
import { stageRestore } from './restore';
import { readBackupSettings } from './settings';
import type { Shelved } from './shelf';

// Soon, since the computer may not be on for long; not at once, since a clerk is signing in.
const FIRST_LOOK_MS = 20_000;
const LOOK_EVERY_MS = DAY_MS / 24;

interface Premises {
  db: Db;
  dataDir: string;
  builtDir: string;
  clock: Clock;
  /** Runs work while no stored file is deleted. */
  undisturbed: (work: () => Promise<void>) => Promise<void>;
  onChange: () => void;
  onRestoreStaged: () => void;
  onError: (error: unknown) => void;
}

/** Makes the daily backup, and those backups and restores that staff ask for, one at a time. */
export class BackupKeeper {
  activity: BackupStatus['activity'] = null;
  failure: string | null = null;
  readonly #premises: Premises;
  readonly #stopping = new AbortController();
  #timer: NodeJS.Timeout | undefined;

  constructor(premises: Premises) {
    this.#premises = premises;
  }

  start(afterMs = FIRST_LOOK_MS): void {
    this.#timer = setTimeout(() => {
      this.start(LOOK_EVERY_MS);
      this.backUpIfDue().catch(this.#premises.onError);
    }, afterMs).unref();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#stopping.abort();
  }

  async backUpIfDue(): Promise<void> {
    const { db, dataDir, clock } = this.#premises;
    const { lastGoodTime } = await readBackupSettings(dataDir);
    const isDue = !lastGoodTime?.startsWith(dateOf(clock())) && (await organisationNameOf(db));
    if (isDue && !this.activity) await this.backUp('daily');
  }

  refuseIfBusy(): void {
    if (this.activity) throw new Refusal('正在备份或恢复，请稍后再试');
  }

  /** Never rejects: how it went is in `failure`. */
  backUp(reason: BackupReason): Promise<void> {
    const { dataDir, builtDir, clock } = this.#premises;
    const { signal } = this.#stopping;
    return this.#run('backup', '备份失败', async () => {
      await makeBackup({ dataDir, builtDir, reason, signal, now: timestampOf(clock()) });
    });
  }

  restore(backup: Shelved, vault: Vault): Promise<void> {
    const { dataDir, onRestoreStaged } = this.#premises;
    return this.#run('restore', '恢复失败，现有数据未被改动', async () => {
      await stageRestore(dataDir, backup, { ...vault, signal: this.#stopping.signal });
      onRestoreStaged();
    });
  }

  #run(
    activity: BackupStatus['activity'],
    whenFailed: string,
    work: () => Promise<void>,
  ): Promise<void> {
    const { undisturbed, onChange, onError } = this.#premises;
    this.refuseIfBusy();
    [this.activity, this.failure] = [activity, null];
    return undisturbed(async () => {
      await work().catch((error: unknown) => {
        this.failure = `${whenFailed}：${reasonOf(error)}`;
        if (!this.#stopping.signal.aborted) onError(error);
      });
      this.activity = null;
      onChange();
    });
  }
}
