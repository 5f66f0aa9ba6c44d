import type { BackupReason } from '@shared/contract/backups';

const KEPT = { days: 7, months: 6, manual: 5, upgrade: 3 };

interface Dated {
  createTime: string;
  reason: BackupReason;
}

/** Counted in days and months that have a backup, so a long holiday or a wrong clock discards nothing. */
export function surplusOf<Backup extends Dated>(newestFirst: readonly Backup[]): Backup[] {
  const newestOfEach = (periodLength: number): Backup[] =>
    newestFirst.filter(
      ({ createTime }, at) =>
        !newestFirst[at - 1]?.createTime.startsWith(createTime.slice(0, periodLength)),
    );
  const madeFor = (wanted: BackupReason): Backup[] =>
    newestFirst.filter(({ reason }) => reason === wanted);

  const kept = new Set([
    ...newestOfEach('YYYY-MM-DD'.length).slice(0, KEPT.days),
    ...newestOfEach('YYYY-MM'.length).slice(0, KEPT.months),
    // Whoever backs up by hand after a mistake will want that morning's.
    ...madeFor('daily').slice(0, KEPT.days),
    ...madeFor('manual').slice(0, KEPT.manual),
    ...madeFor('upgrade').slice(0, KEPT.upgrade),
  ]);
  return newestFirst.filter((backup) => !kept.has(backup));
}
