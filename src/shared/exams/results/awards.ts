// Who wins what in an exam. Scores and percentages are whole hundredths, so sums and ties are exact.

export const NO_AWARD = 5;
export const winningAwards = { 0: '特等奖', 1: '一等奖', 2: '二等奖', 3: '三等奖', 4: '四等奖' };
export const awards = { ...winningAwards, [NO_AWARD]: '未获奖' };
export const AWARDS_BEST_FIRST = [0, 1, 2, 3, 4] as const;

/** Given by head office, to a campus whose award rate earns none. */
export const ADDED_MERIT = 5;
export const earnedMerits = { 0: '预备级', 1: '一级', 2: '二级', 3: '三级', 4: '四级' };
export const meritLevels = { ...earnedMerits, [ADDED_MERIT]: '增补' };
export const MERITS_BEST_FIRST = [1, 2, 3, 4, 0] as const;

export const WHOLE_SHARE = 100 * 100;

/** `threshold` is a least total, a share of the candidates, or a least award rate. */
export interface Step {
  code: number;
  threshold: number;
}

export interface Prize {
  award: number;
  name: string;
  quantity: number;
}

export interface AwardRules {
  awardBasis: 'score' | 'share';
  /** Best first. A share counts from the top, and so includes those of the better awards. */
  awards: Step[];
}

/** How many candidates have each total, highest first. */
export type Histogram = readonly { total: number; count: number }[];

/** The least total for each award, best first. Everyone who ties on a line is above it. */
export function awardLinesOf(rules: AwardRules, histogram: Histogram): Step[] {
  if (rules.awardBasis === 'score') return rules.awards;
  const scored = histogram.reduce((all, { count }) => all + count, 0);
  const ranks = [...ranksOf(histogram)];
  return rules.awards.flatMap(({ code, threshold }) => {
    const places = Math.ceil((scored * threshold) / WHOLE_SHARE);
    const [total] = ranks.findLast(([, rank]) => rank <= places) ?? [];
    // However few did better, no award goes to a total of nothing.
    return total === undefined ? [] : { code, threshold: Math.max(total, 1) };
  });
}

/** By total. Ties share a rank, and the next is as far down as they were many. */
export function ranksOf(histogram: Histogram): Map<number, number> {
  const ranks = new Map<number, number>();
  let ahead = 0;
  for (const { total, count } of histogram) {
    ranks.set(total, ahead + 1);
    ahead += count;
  }
  return ranks;
}

export function awardOf(lines: readonly Step[], total: number): number {
  return lines.find(({ threshold }) => total >= threshold)?.code ?? NO_AWARD;
}

/** Each once: a prize that goes with several awards is one kind of thing to pack. */
export function prizeNamesOf(prizes: readonly Prize[]): string[] {
  return [...new Set(prizes.map(({ name }) => name))];
}

/** How many of each prize. */
export type Contents = { name: string; sum: number }[];

export function parcelFor(
  prizes: readonly Prize[],
  winners: ReadonlyMap<number, number>,
): Contents {
  const sums = new Map<string, number>();
  for (const { award, name, quantity } of prizes)
    sums.set(name, (sums.get(name) ?? 0) + quantity * (winners.get(award) ?? 0));
  return withoutNone(sums);
}

/** What must be added to `before` to make it `after`; negative where there is too much. */
export function parcelChange(before: Contents, after: Contents): Contents {
  const sums = new Map(after.map(({ name, sum }) => [name, sum]));
  for (const { name, sum } of before) sums.set(name, (sums.get(name) ?? 0) - sum);
  return withoutNone(sums);
}

function withoutNone(sums: ReadonlyMap<string, number>): Contents {
  return [...sums].flatMap(([name, sum]) => (sum === 0 ? [] : { name, sum }));
}

export function describeChange(change: Contents): string {
  return change.map(({ name, sum }) => `${name} ${sum > 0 ? '+' : '−'}${Math.abs(sum)}`).join('、');
}

/** Posted with the prizes, as many as a campus asks for. */
export const PAPER_PRAISE = '纸质喜报';

export function addedUp(...parcels: Contents[]): Contents {
  const sums = new Map<string, number>();
  for (const { name, sum } of parcels.flat()) sums.set(name, (sums.get(name) ?? 0) + sum);
  return withoutNone(sums);
}

export function withPraise(prizes: Contents, praiseCount: number): Contents {
  return addedUp(prizes, [{ name: PAPER_PRAISE, sum: praiseCount }]);
}

// A line must not break between a thing and its count.
export function describeParcel(parcel: Contents): string {
  return parcel.map(({ name, sum }) => `${name}\u00a0×\u00a0${sum}`).join('、');
}
