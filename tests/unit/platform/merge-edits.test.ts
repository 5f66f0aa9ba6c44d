import { expect, test } from 'vitest';
import { mergeEdits } from '@shared/platform';

test('each side keeps what only it changed, and the form wins where both did', () => {
  const base = { name: '甲', phone: null, post: 'a', remark: '旧' };
  const mine = { name: '乙', phone: '', post: 'b', remark: null };
  const theirs = { name: '甲', phone: '13800000123', post: 'c', remark: '旧' };
  expect(mergeEdits({ base, mine, theirs }, {})).toEqual({ ...mine, phone: '13800000123' });
});

test('a role that a colleague took away stays away when the form adds another', () => {
  const edits = {
    base: { roles: 'desk,finance,teacher' },
    mine: { roles: 'desk,finance,academic' },
    theirs: { roles: 'desk,teacher,manager' },
  };
  expect(mergeEdits(edits, { lists: ['roles'] })).toEqual({ roles: 'desk,manager,academic' });
});

test('fields that belong together come from one side', () => {
  const merging = { lists: ['ids'], parts: [['kind', 'ids']] };
  const base = { kind: 'campus', ids: '1' };
  const mine = { kind: 'campus', ids: '1,2' };
  const theirs = { kind: 'staff', ids: '9' };
  expect(mergeEdits({ base, mine, theirs }, merging)).toEqual(mine);
  expect(mergeEdits({ base, mine: base, theirs }, merging)).toEqual(theirs);
  expect(mergeEdits({ base, mine, theirs: { ...base, ids: '1,3' } }, merging)).toEqual({
    kind: 'campus',
    ids: '1,3,2',
  });
});
