import { describe, expect, it } from 'vitest';
import { choicesOfPeriod, valuesOf } from '../../../src/renderer/kit/list/memory/choices';
import { inOrder, isShown } from '../../../src/renderer/kit/list/memory/column-layout';

describe('a remembered period', () => {
  const fields = { from: 'begin', to: 'end' };
  const recall = (from: string, to: string) =>
    valuesOf(choicesOfPeriod(fields, { from, to }, '2026-12-31') ?? {}, '2027-02-03');

  it('moves on with the calendar', () => {
    expect(recall('2026-12-31', '2026-12-31')).toEqual({ begin: '2027-02-03', end: '2027-02-03' });
    expect(recall('2026-11-01', '2026-11-30')).toEqual({ begin: '2027-01-01', end: '2027-01-31' });
  });

  it('is never days that were picked one by one', () => {
    expect(recall('2026-12-05', '2026-12-31')).toEqual({});
  });
});

describe('remembered columns', () => {
  const arrange = (keys: string, order: string) =>
    inOrder(
      keys.split(' ').map((key) => ({ key })),
      { order: order.split(' '), shown: {} },
    )
      .map(({ key }) => key)
      .join(' ');

  it('keep the key column first', () => {
    expect(arrange('name phone grade', 'grade name phone')).toBe('name grade phone');
  });

  it('put a new column after its usual neighbour, and pass over one that has gone', () => {
    expect(arrange('name phone size grade', 'name grade gone phone')).toBe('name grade phone size');
  });

  it('follow the screen until the user has said otherwise', () => {
    const layout = { order: [], shown: { asked: true, refused: false } };
    const columns = [
      { key: 'asked', startsHidden: true },
      { key: 'refused' },
      { key: 'extra', startsHidden: true },
      { key: 'usual' },
    ];
    expect(columns.map((column) => isShown(column, layout))).toEqual([true, false, false, true]);
  });
});
