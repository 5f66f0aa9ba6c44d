import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { addDays } from '@shared/time';
import { patiently } from '../../src/server/backups/patience';
import { surplusOf } from '../../src/server/backups/rotation';
import { seal, unseal } from '../../src/server/backups/sealing';

test('a year of daily backups leaves the last 7 days and the ends of 5 months before', () => {
  let kept: { createTime: string; reason: 'daily' | 'upgrade' }[] = [
    { createTime: '2025-12-31 08:00:00', reason: 'upgrade' },
  ];
  for (let day = 0; day < 365; day++) {
    kept.unshift({ createTime: `${addDays('2026-01-01', day)} 09:00:00`, reason: 'daily' });
    const surplus = surplusOf(kept);
    kept = kept.filter((backup) => !surplus.includes(backup));
  }
  expect(kept.map(({ createTime }) => createTime.slice(2, 10)).join(' ')).toBe(
    '26-12-31 26-12-30 26-12-29 26-12-28 26-12-27 26-12-26 26-12-25 ' +
      '26-11-30 26-10-31 26-09-30 26-08-31 26-07-31 25-12-31',
  );
});

test('what is sealed opens however it is cut up, and not once a byte has changed', async () => {
  const secret = { salt: '', key: 'ab'.repeat(32) };
  const inPieces = (bytes: Buffer, size: number) =>
    Readable.from(
      Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      ),
    );
  const cases = [
    fc.uint8Array({ maxLength: 90 }),
    fc.integer({ min: 1, max: 50 }),
    fc.nat(),
  ] as const;
  await fc.assert(
    fc.asyncProperty(...cases, async (bytes, size, at) => {
      const plain = Buffer.from(bytes);
      const sealed = await buffer(seal(inPieces(plain, size), secret));
      expect(await buffer(unseal(inPieces(sealed, size), secret))).toEqual(plain);
      sealed[at % sealed.length]! ^= 1;
      await expect(buffer(unseal(inPieces(sealed, size), secret))).rejects.toThrow('authenticate');
    }),
    { seed: 1 },
  );
});

test("backing up by hand after a mistake does not discard that morning's backup", () => {
  const backups = [
    { createTime: '2026-09-01 15:00:00', reason: 'manual' },
    { createTime: '2026-09-01 08:00:00', reason: 'daily' },
  ] as const;
  expect(surplusOf(backups)).toEqual([]);
});

test('a file that another program holds is waited for, and a missing one is not', async () => {
  const work = vi.fn<() => Promise<void>>();
  work.mockRejectedValueOnce({ code: 'EPERM' }).mockRejectedValueOnce({ code: 'EBUSY' });
  await patiently(work);
  expect(work).toHaveBeenCalledTimes(3);

  work.mockRejectedValueOnce({ code: 'ENOENT' });
  await expect(patiently(work)).rejects.toEqual({ code: 'ENOENT' });
});
