import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { addDays } from '@shared/platform';
import { patiently } from '@shared/node/whole-files';
import { surplusOf } from '@server/admin/backups/rotation';
import { seal, unseal } from '@server/admin/backups/sealing/sealing';

type Kept = { createTime: string; reason: 'daily' | 'upgrade' }[];

function afterDailies(days: string[], kept: Kept = []) {
  for (const day of days) {
    kept = [{ createTime: `${day} 09:00:00`, reason: 'daily' }, ...kept];
    const surplus = surplusOf(kept, `${day} 09:00:00`);
    kept = kept.filter((backup) => !surplus.includes(backup));
  }
  return kept;
}
const daysFrom = (first: string, count: number) =>
  Array.from({ length: count }, (_, day) => addDays(first, day));
const datesOf = (kept: Kept) => kept.map(({ createTime }) => createTime.slice(2, 10)).join(' ');

test('a year of daily backups leaves the last 7 days, the ends of 5 months before, and nothing older', () => {
  const upgrade: Kept = [{ createTime: '2025-12-31 08:00:00', reason: 'upgrade' }];
  expect(datesOf(afterDailies(daysFrom('2026-01-01', 60), upgrade))).toContain('25-12-31');
  expect(datesOf(afterDailies(daysFrom('2026-01-01', 365), upgrade))).toBe(
    '26-12-31 26-12-30 26-12-29 26-12-28 26-12-27 26-12-26 26-12-25 ' +
      '26-11-30 26-10-31 26-09-30 26-08-31 26-07-31',
  );
});

test('backups dated by a wrong clock take the place of no real one, and go in their turn', () => {
  const wrong = afterDailies(daysFrom('2027-09-01', 7), afterDailies(daysFrom('2026-08-25', 7)));
  const week = daysFrom('2026-09-08', 7);
  const after = afterDailies(week, wrong);
  for (const day of [...week, '2026-08-31']) expect(datesOf(after)).toContain(day.slice(2));
  expect(datesOf(afterDailies(daysFrom('2026-09-15', 200), after))).not.toContain('27-09');
});

test('a clock that is far behind discards no more than a right one', () => {
  const kept = afterDailies(daysFrom('2026-03-01', 100));
  expect(afterDailies(['2020-01-01'], kept)).toHaveLength(kept.length);
});

test('what is sealed opens however it is cut up, and not once a byte has changed', async () => {
  const secret = 'ab'.repeat(32);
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
  expect(surplusOf(backups, '2026-09-01 15:00:00')).toEqual([]);
});

test('a file that another program holds is waited for, and a missing one is not', async () => {
  const failure = (code: string) => Object.assign(new Error(code), { code });
  const work = vi.fn<() => Promise<void>>();
  work.mockRejectedValueOnce(failure('EPERM')).mockRejectedValueOnce(failure('EBUSY'));
  await patiently(work);
  expect(work).toHaveBeenCalledTimes(3);

  work.mockRejectedValueOnce(failure('ENOENT'));
  await expect(patiently(work)).rejects.toThrow('ENOENT');
});
