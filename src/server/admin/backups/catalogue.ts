// Backups as staff see them: one row for the copies of each.
import { basename, dirname } from 'node:path';
import { sum } from '@shared/platform';
import type { Backup } from '@shared/admin';
import { Refusal } from '@server/platform';
import { openWithKeyring, whatOpens } from './sealing/locks';
import type { Shelved } from './shelf';

const idOf = ({ place }: Shelved): string => basename(place);

export function copiesOf(id: string, shelved: readonly Shelved[]): [Shelved, ...Shelved[]] {
  const [first, ...others] = shelved.filter((backup) => idOf(backup) === id);
  if (!first) throw new Refusal('找不到这份备份');
  return [first, ...others];
}

export function catalogueOf(shelved: readonly Shelved[], dataDir: string): Promise<Backup[]> {
  async function describe(id: string): Promise<Backup> {
    const copies = copiesOf(id, shelved);
    const [backup] = copies;
    return {
      id,
      createTime: backup.createTime,
      reason: backup.reason,
      size: sum(backup.entries.map(({ size }) => size)),
      isEncrypted: Boolean(backup.proof),
      opensWith: (await openWithKeyring(backup, dataDir)) ? null : whatOpens(backup),
      folders: copies.map(({ place }) => dirname(place)),
    };
  }
  return Promise.all([...new Set(shelved.map(idOf))].map(describe));
}
