import { expect, test } from 'vitest';
import { changedParts, mergeEdits, ungrouped } from '@shared/platform';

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

test("a group's fields are sent one by one, and one that a colleague cleared is cleared", () => {
  const merging = { groups: ['custom'] };
  const base = { custom: { 身高: '130', 尺码: '小' } };
  const mine = { custom: { 身高: '131', 尺码: '小' } };
  expect(changedParts(mine, base, merging)).toEqual({ custom: { 身高: '131' } });
  const edits = {
    base: ungrouped(base, merging),
    mine: ungrouped(mine, merging),
    theirs: ungrouped({ custom: { 身高: '130' } }, merging),
  };
  expect(mergeEdits(edits, merging)).toStrictEqual({
    'custom.身高': '131',
    'custom.尺码': undefined,
  });
});
