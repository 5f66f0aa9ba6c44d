import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { command, z } from '@shared/platform';
import { endpoints } from '@shared/boot';
import { describeApi } from '@server/boot/http/openapi';
import { breakingChanges } from '../../support/breaking-changes';

/** CHANGELOG.md has the upgrade step: a pack has no class, and counts fractions of a 课时. */
const ANNOUNCED =
  /(harge|receipt|arrears|signUp).* answer.*\.((classId|chargeId) may now be null|((past|residue)?[lL]essonNumber|pastNumber) may now be number)$/;

test('a program written against the recorded API still works', () => {
  const recorded = brotliDecompressSync(readFileSync('tests/fixtures/releases/openapi.json.br'));
  const breaks = breakingChanges(JSON.parse(recorded.toString()), describeApi(endpoints));
  expect(breaks.filter((one) => !ANNOUNCED.test(one))).toEqual([]);
});

const input = z.object({ name: z.string().max(20), kind: z.enum(['a', 'b']).optional() });
const row = z.object({ id: z.string(), fee: z.number() });
const call = command('/add', {
  summary: '',
  access: 'student:add',
  input,
  output: z.array(row),
  writes: [],
});

test.each([
  [{ path: '/other' }, 'is gone'],
  [{ methods: ['PUT'] }, 'is gone'],
  [{ access: 'student:edit' }, 'no longer admits student:add'],
  [{ input: input.extend({ phone: z.string() }) }, 'input.phone is now required'],
  [{ input: input.omit({ kind: true }) }, 'input.kind is gone'],
  [{ input: input.extend({ name: z.string().max(10) }) }, 'input.name has a stricter maxLength'],
  [{ input: input.extend({ name: z.number() }) }, 'input.name no longer takes string'],
  [{ input: input.extend({ kind: z.enum(['a']).optional() }) }, 'input.kind has a stricter enum'],
  [{ input: input.extend({ kind: z.string().regex(/a/).optional() }) }, 'has a stricter pattern'],
  [{ output: z.array(row.omit({ fee: true })) }, 'answer.result[].fee is gone'],
  [{ output: z.array(row.extend({ fee: z.number().nullable() })) }, 'fee may now be null'],
])('a break is found: %#', (change, words) => {
  const changed = describeApi([{ ...call, ...change } as never]);
  expect(breakingChanges(describeApi([call]), changed).join()).toContain(words);
});

test('additions are no break', () => {
  const wider = {
    ...call,
    access: ['student:add', 'student:edit'] as const,
    input: input.extend({ name: z.string().max(50).nullish(), phone: z.string().optional() }),
    output: z.array(row.extend({ fee: z.int(), remark: z.string() })),
  };
  expect(breakingChanges(describeApi([call]), describeApi([wider]))).toEqual([]);
});
