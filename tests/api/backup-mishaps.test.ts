// Backups and restores that meet an upload, each other, a crash or a spoilt file.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { videoUploads } from '@shared/contract/videos';
import { makeBackup } from '../../src/server/backups/make';
import { filesIn } from '../support/contents';
import { newStorage } from '../support/server-process';
import { isOnPostgres } from '../support/storage';
import { CLIP, MIB } from '../support/videos';
import { startWorld } from '../support/world';

const { admin, dataDir, installation } = await startWorld();
const { builtDir } = installation;
const newFolder = async () => (await newStorage()).dataDir;
const backUpTo = (folder: string, from = dataDir) =>
  makeBackup({ dataDir: from, builtDir, folder, reason: 'manual', now: '2026-09-01 09:00:00' });

describe.skipIf(isOnPostgres)('on SQLite', () => {
  test('a video that is still being uploaded is left out', async () => {
    await admin.call(videoUploads.start, { name: '第一课.mp4', size: 3 * MIB });
    const { id } = await admin.call(videoUploads.start, { name: '短片.mp4', size: CLIP.length });
    await admin.call(videoUploads.putPart, { id, number: 1, file: new File([CLIP], 'part') });
    await admin.call(videoUploads.complete, { id });

    const held = await filesIn(join(await backUpTo(await newFolder()), 'files'));
    const stored = Object.entries(await filesIn(join(dataDir, 'files')));
    expect(Object.entries(held)).toEqual(stored.filter(([path]) => !path.includes('.')));
  });
});
