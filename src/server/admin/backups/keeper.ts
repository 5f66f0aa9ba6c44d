import { dateOf, HOUR_MS, timestampOf } from '@shared/platform';
import type { BackupReason, BackupStatus } from '@shared/admin';
import { exclusively, organisationNameOf, Refusal, type ClockWatch } from '@server/platform';
import { reasonOf } from './failures';
import { encryptPlainBackups, shelveAsides } from './making/leftovers';
import { makeBackup, type Premises } from './making/make';
import { writePromiseFiles } from './restore/promise-files';
import { isRestoring, stageRestore, type Restore } from './restore/stages';
import { keyringOf } from './sealing/keyring';
import { firstFolderIn, readBackupSettings } from './settings';

// Soon, since the computer may not be on for long; not at once, since a clerk is signing in.
const FIRST_LOOK_MS = 20_000;
const LOOK_EVERY_MS = HOUR_MS;

interface Surroundings extends Omit<Premises, 'now' | 'signal'> {
  clockWatch: ClockWatch;
  /** Runs work while no stored file is deleted. */
  undisturbed: (work: () => Promise<void>) => Promise<void>;
  onChange: () => void;
  onRestoreStaged: () => void;
  onError: (error: unknown) => void;
}

/** Makes the daily backup, and those backups and restores that staff ask for, one at a time. */
export class BackupKeeper {
  failure: string | null = null;
  readonly #surroundings: Surroundings;
  readonly #stopping = new AbortController();
  #activity: BackupStatus['activity'] = null;
  #timer: NodeJS.Timeout | undefined;
  #noting = Promise.resolve();
  #isNoteDue = false;
  #isAnotherDue = false;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  get activity(): BackupStatus['activity'] {
    return isRestoring(this.#surroundings.dataDir) ? 'restore' : this.#activity;
  }

  start(afterMs = FIRST_LOOK_MS): void {
    this.#timer = setTimeout(() => {
      this.start(LOOK_EVERY_MS);
      this.backUpIfDue().catch(this.#surroundings.onError);
    }, afterMs).unref();
  }

  stop(): Promise<void> {
    clearTimeout(this.#timer);
    this.#stopping.abort();
    return this.#noting;
  }

  /** Never rejects. Changes that come close together are written once. */
  notePromises(): Promise<void> {
    const { database, dataDir, onError } = this.#surroundings;
    if (this.#isNoteDue || this.#stopping.signal.aborted) return this.#noting;
    this.#isNoteDue = true;
    return (this.#noting = this.#noting.then(async () => {
      this.#isNoteDue = false;
      // Half-restored data would overwrite the very promises that it has yet to keep.
      if (!isRestoring(dataDir)) await writePromiseFiles(database, dataDir).catch(onError);
    }));
  }

  async backUpIfDue(): Promise<void> {
    const { database, clockWatch } = this.#surroundings;
    if (!(await organisationNameOf(database.db)) || (await clockWatch.doubt())) return;
    if ((await this.#foldersDue()).length > 0 && !this.activity) await this.backUp('daily');
  }

  refuseIfBusy(): void {
    if (this.activity) throw new Refusal('正在备份或恢复，请稍后再试');
  }

  /** Whatever was saved meanwhile would be lost with the data that the restore replaces. */
  refuseIfRestoring(): void {
    if (this.activity === 'restore')
      throw new Refusal('正在从备份恢复数据，这一步没有保存。请等恢复完成后再办');
  }

  /** Never rejects: how it went is in `failure`. */
  backUp(reason: BackupReason): Promise<void> {
    return this.#run('backup', '备份失败', async (premises) => {
      // Asked again, since another process may have just made it.
      const folders = reason === 'daily' ? await this.#foldersDue() : undefined;
      if (folders?.length === 0) return;
      const { failure } = await makeBackup({ ...premises, reason, folders });
      await this.notePromises();
      await shelveAsides(premises);
      if ((await keyringOf(premises.dataDir)).recoveryCode) await encryptPlainBackups(premises);
      if (failure) this.failure = `有一个位置没有备份成：${reasonOf(failure)}`;
    });
  }

  /** After whatever is under way, which began with the old settings. */
  backUpSoon(): void {
    if (!this.activity) return void this.backUp('manual');
    this.#isAnotherDue = true;
  }

  restore(wanted: Pick<Restore, 'copies' | 'opened' | 'by'>): Promise<void> {
    return this.#run('restore', '恢复失败，现有数据未被改动', async (premises) => {
      const live = premises.database;
      await exclusively(live, 'restore', () => stageRestore({ ...premises, ...wanted, live }));
      this.#surroundings.onRestoreStaged();
    });
  }

  async #foldersDue(): Promise<string[]> {
    const { dataDir, clockWatch } = this.#surroundings;
    const { folder, lastFirstTime, lastSecondTime } = await readBackupSettings(dataDir);
    const isDue = (time?: string): boolean => !time?.startsWith(dateOf(clockWatch.now()));
    return [
      ...(isDue(lastFirstTime) ? [firstFolderIn(dataDir)] : []),
      ...(folder && isDue(lastSecondTime) ? [folder] : []),
    ];
  }

  #run(
    activity: BackupStatus['activity'],
    whenFailed: string,
    work: (premises: Premises) => Promise<void>,
  ): Promise<void> {
    const { database, clockWatch, undisturbed, onChange, onError } = this.#surroundings;
    const { signal } = this.#stopping;
    this.refuseIfBusy();
    [this.#activity, this.failure] = [activity, null];
    return undisturbed(async () => {
      await exclusively(database, 'backup', () =>
        work({ ...this.#surroundings, signal, now: timestampOf(clockWatch.now()) }),
      ).catch((error: unknown) => {
        this.failure = `${whenFailed}：${reasonOf(error)}`;
        if (!signal.aborted) onError(error);
      });
      const isAnotherDue = this.#isAnotherDue && !signal.aborted;
      [this.#activity, this.#isAnotherDue] = [null, false];
      if (isAnotherDue) this.backUpSoon();
      onChange();
    });
  }
}
