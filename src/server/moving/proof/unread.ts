// What may hold records or money, and has no figures that could be set beside ours.
import { columnLetter, headingsAt, z } from '@shared/platform';
import { figureColumns, NO_FIGURES } from '@shared/money';
import { Proof } from '@shared/moving';
import { nameOfSheet, type Draft } from '../reading/draft';
import type { ReadSheet } from '../reading/drafts';
import type { StoredSheet } from '../store';
import { UNREAD_FILES } from '../zips/add-zip';

const BALANCE = /[余剩欠]|[未待][交缴付收消上]|储值|[定订押]金|预[存付]|超上/;
const MONEY_HELD = /余额|剩余(金额|学费)|欠[费款]|储值/;
const ANY_FIGURE = /课时|课次|节|次数|金额|[费款钱]/;
const NO_BALANCE = /^上[月期]|积分|名额|天数|日期|时间/;

/** Without any column of figures, a sheet's every figure is in doubt. */
function figuresPassedOver({ grid, settings }: StoredSheet, { kind, table }: Draft): string[] {
  if (kind === 'pastAttendance' || kind === 'pastPayment') return [];
  const { headerRow, columns } = settings.matching;
  const hasFigures = figureColumns.some(({ input = '' }) => input in columns);
  // Balances whose column of names was not recognised may pass for a list of classes.
  const suggestsBalance = (heading: string): boolean =>
    kind === 'balance' || kind === 'student'
      ? BALANCE.test(heading) || (!hasFigures && ANY_FIGURE.test(heading))
      : MONEY_HELD.test(heading);
  const rows = grid.rows.filter(({ number }) => number > headerRow);
  return headingsAt(grid, headerRow).flatMap(({ group, text, column }) => {
    const heading = group + text;
    const isSuspect =
      table.ignored.includes(heading) &&
      suggestsBalance(heading) &&
      !NO_BALANCE.test(heading) &&
      rows.some(({ cells }) => /[1-9]/.test(cells[column] ?? ''));
    return isSuspect ? `${columnLetter(column)} 列“${heading}”` : [];
  });
}

export function unreadIn({
  sheet,
  draft,
  problem,
}: ReadSheet): z.input<typeof Proof>['differences'] {
  const place = { sheet: nameOfSheet(sheet), row: null, missing: NO_FIGURES };
  if (!draft && sheet.grid.name === UNREAD_FILES)
    return sheet.grid.rows
      .slice(1)
      .map(({ cells: [name = '', reason = ''] }) => ({ ...place, name, reason }));
  if (!draft)
    return [{ ...place, name: '', reason: problem ?? '整张表没有迁入。用不到的话可以移除' }];
  return [
    ...figuresPassedOver(sheet, draft).map((name) => ({
      ...place,
      name,
      reason: '像是课时或金额，却没有读。请在第 1 步选它读作什么；不是余额就存为自定义字段',
    })),
    ...draft.table.leftOut
      .filter(({ weight, canBeTaken }) => weight === 'record' && !canBeTaken)
      .map(({ row, text, reason }) => ({ ...place, row, name: text, reason })),
  ];
}
