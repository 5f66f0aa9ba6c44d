import { isOfReplacedData, type BackupReason } from '@shared/admin';

const [DAYS, MONTHS] = [7, 6];
// Whoever backs up by hand after a mistake will want that morning's daily one too.
const KEPT: Record<BackupReason, number> = {
  daily: DAYS,
  manual: 5,
  upgrade: 3,
  move: 3,
  restore: 3,
  damaged: 3,
};

interface Dated {
  createTime: string;
  reason: BackupReason;
}

/** Counted in days and months that have a backup, so a long holiday discards nothing. */
function keptOf<Backup extends Dated>(newestFirst: readonly Backup[]): Backup[] {
  const regular = newestFirst.filter((backup) => !isOfReplacedData(backup));
  const newestOfEach = (period: string): Backup[] =>
    regular.filter(
      (backup) =>
        backup ===
        regular.find(({ createTime }) =>
          createTime.startsWith(backup.createTime.slice(0, period.length)),
        ),
    );
  const months = newestOfEach('YYYY-MM').slice(0, MONTHS);
  // Nothing outlasts the months, so a child who was erased leaves the backups too.
  const last = months[MONTHS - 1];
  const recent = last ? newestFirst.slice(0, newestFirst.indexOf(last)) : newestFirst;
  return [
    ...newestOfEach('YYYY-MM-DD').slice(0, DAYS),
    ...months,
    ...Object.entries(KEPT).flatMap(([wanted, count]) =>
      recent.filter(({ reason }) => reason === wanted).slice(0, count),
    ),
  ];
}

/** Either the clock or a backup dated after it is wrong, so what either reading would keep is kept. */
export function surplusOf<Backup extends Dated>(
  newestFirst: readonly Backup[],
  now: string,
): Backup[] {
  const untilNow = newestFirst.filter(({ createTime }) => createTime <= now);
  const kept = new Set([...keptOf(newestFirst), ...keptOf(untilNow)]);
  return newestFirst.filter((backup) => !kept.has(backup));
}
