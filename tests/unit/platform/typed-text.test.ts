import { expect, test } from 'vitest';
import {
  ellipsize,
  readDate,
  readNumber,
  readPhone,
  readServerUrl,
  readTime,
} from '@shared/platform';
import { needsGuardianConsent } from '@shared/students';

const readers = { readDate, readNumber, readPhone, readTime, readServerUrl };

test.each([
  ['readNumber', 12_800.5, ['12800。5', '１２８００．５０', '￥12，800.5', '12800.5元']],
  ['readNumber', undefined, ['', '1,28', '1e3', '12 800', '0x10', '1.2.3', '一百']],
  [
    'readPhone',
    '13800000123',
    [
      '138 0000 0123',
      '+86 138-0000-0123',
      '１３８０００００１２３',
      '\u202d13800000123\u202c',
      '\u2066138\u200c00000123\u2069',
    ],
  ],
  ['readPhone', '057100001234', ['0571-00001234', '（0571）00001234']],
  ['readPhone', undefined, ['1380000012', '138000001234', '12800000123', '1.38E+10']],
  [
    'readDate',
    '2016-03-05',
    ['20160305', '2016/3/5', '2016.3.5', '2016。3。5', '2016年3月5日', '2016-03-05 00:00:00'],
  ],
  [
    'readDate',
    undefined,
    ['2016-02-30', '2015-02-29', '2016-13-01', '03/05/2016', '201635', '0016-03-05'],
  ],
  ['readTime', '09:05', ['905', '9:05', '９：０５', '9点05', '09:05:00']],
  ['readTime', undefined, ['24:00', '9:60', '9', '9:5']],
  ['readServerUrl', 'http://localhost:8720', ['localhost:8720', ' http://localhost：8720/ ']],
  [
    'readServerUrl',
    'https://localhost/jeecg-boot',
    ['https://localhost/jeecg-boot/?x=1', 'localhost/jeecg-boot'],
  ],
  [
    'readServerUrl',
    undefined,
    ['', 'file:///tmp', 'not an address', 'http://user:secret@localhost'],
  ],
] as const)('%s gives %s', (reader, expected, texts) => {
  expect(texts.map((text) => readers[reader](text))).toEqual(texts.map(() => expected));
});

test('cutting text keeps the last character whole', () => {
  const nineteen = '字'.repeat(19);
  expect(ellipsize(`${nineteen}𠮷还有`, 20)).toBe(`${nineteen}𠮷…`);
  expect(ellipsize(`${nineteen}𠮷`, 20)).toBe(`${nineteen}𠮷`);
});

test("a guardian's consent is needed until the fourteenth birthday", () => {
  const birthdays = ['2012-09-05', '2012-09-06', null];
  expect(birthdays.map((birthday) => needsGuardianConsent(birthday, '2026-09-05'))).toEqual([
    false,
    true,
    true,
  ]);
});
