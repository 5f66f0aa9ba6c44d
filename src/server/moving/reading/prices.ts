import type { Line } from './draft';

/** What a family paid for a lesson, to the yuan, as a list price to begin with. */
export function priceIn(line: Line): number[] {
  const figure = (...inputs: string[]): number =>
    Number(inputs.map(line.value).find((value) => value !== undefined));
  const price = figure('unitPrice', 'lessonPrice');
  if (price >= 0) return [price];
  const owed = figure('arrearsAmount') || 0;
  const gift = figure('giftWithin', ...(line.text('boughtUnits') ? ['givenUnits'] : [])) || 0;
  const left = figure('lessonNumber', 'units') - gift;
  const quotients = [
    (figure('paidAmount') + owed) / figure('boughtUnits'),
    figure('worthAmount') / left,
    (figure('residueAmount') + owed) / left,
  ];
  return quotients
    .filter((one) => one > 0 && Number.isFinite(one))
    .slice(0, 1)
    .map(Math.round);
}
