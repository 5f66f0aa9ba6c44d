// A data folder of schema 23, with a plain and an encrypted backup of format 1 and what a restore replaced.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import type { ApiUser } from '../../support/servers/api-user';
import { filesIn } from '../../support/servers/contents';
import { unpackRelease } from '../../support/servers/releases';
import { CODE, restoreByCommand, serve, settled } from '../../support/servers/school';
import { databaseFilesHolding } from '../../support/servers/search-tables';
import { newStorage } from '../../support/servers/server-process';
import { isOnPostgres } from '../../support/servers/storage';

const { backups, services, students } = contract;
const PASSPHRASE = '一句很长的备份口令';
const [PLAIN, ENCRYPTED] = ['082215-368e8f5623', '082218-368e8f8c94'].map(
  (end) => `campus-desk-20261231-${end}`,
);

const namesAt = async (user: ApiUser) =>
  (await user.call(students.list, {})).records
    .map(({ name }) => name.slice(-1))
    .toSorted()
    .join('');

describe.skipIf(isOnPostgres)('on SQLite', () => {
  test('all of it opens, and nothing stays unencrypted once there is a recovery code', async () => {
    const storage = await unpackRelease('folder-23');
    const { dataDir } = storage;
    const served = await serve(storage);
    let owner = await served.signIn();
    expect(await namesAt(owner)).toBe('一二');
    expect(await databaseFilesHolding(dataDir, 'invented-secret')).toEqual([]);
    expect((await owner.call(services.list)).flatMap((one) => one.secretsSet)).toHaveLength(2);
    expect((await readdir(dataDir)).join()).not.toContain('replaced');
    expect(await readFile(join(dataDir, 'backup.json'), 'utf8')).not.toContain('secret');
    expect((await owner.call(backups.age)).wereSettingsLost).toBe(false);

    await owner.call(backups.setRecoveryCode, { recoveryCode: CODE });
    const { backups: shelf, isEncrypted } = await settled(owner);
    expect(shelf.map(({ reason }) => reason).join()).toBe('manual,restore,upgrade,manual,manual');
    expect(shelf.filter((one) => !one.isEncrypted || one.opensWith)).toEqual([]);
    expect(isEncrypted).toBe(true);

    for (const [at, names] of [
      [1, '一三二'],
      [3, '一二'],
      [4, '一'],
    ] as const) {
      await served.restore(owner, shelf[at]!.id);
      owner = await served.signIn();
      expect(await namesAt(owner)).toBe(names);
      expect(Object.keys(await filesIn(join(dataDir, 'files')))).toHaveLength(1);
    }
  });

  test.each([
    [PLAIN!, '', '一'],
    [ENCRYPTED!, PASSPHRASE, '一二'],
  ])('%s restores on a new computer', async (name, typed, names) => {
    const [{ dataDir }, elsewhere] = [await unpackRelease('folder-23'), await newStorage()];
    const said = await restoreByCommand(elsewhere.flags, join(dataDir, 'backups', name), typed);
    expect(said).toContain('Restored');
    const owner = await (await serve(elsewhere)).signIn();
    expect(await namesAt(owner)).toBe(names);
    expect((await owner.call(backups.status)).isEncrypted).toBe(Boolean(typed));
  });
});
