import { expect, test } from 'vitest';
import { personKeys } from '@server/platform';

test.each([
  ['王小禾', 'wangxiaohe', 'wxh'],
  ['吕婷々', 'lvtingting', 'ltt'],
  ['单安', 'shanan', 'sa'],
  ['林思安', 'linsian linsaian', 'lsa'],
])('%s is spelt %s', (name, pinyin, initials) => {
  expect(personKeys(name)).toEqual({ pinyin, initials });
});
