// Parts of one day, in minutes from midnight. One may start as another ends.

export interface Stretch {
  start: number;
  end: number;
}

export const WHOLE_DAY: Stretch = { start: 0, end: 24 * 60 };

export const minuteOf = (time: string): number =>
  Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

export const clockAt = (minute: number): string =>
  [Math.floor(minute / 60), minute % 60].map((part) => `${part}`.padStart(2, '0')).join(':');

export const describeStretch = ({ start, end }: Stretch): string =>
  `${clockAt(start)}–${clockAt(end)}`;

export const meets = (one: Stretch, other: Stretch): boolean =>
  one.start < other.end && other.start < one.end;

/** In order, with those that touch made one. */
export function united(stretches: readonly Stretch[]): Stretch[] {
  const whole: Stretch[] = [];
  for (const { start, end } of stretches.toSorted((one, other) => one.start - other.start)) {
    const last = whole.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else whole.push({ start, end });
  }
  return whole;
}

/** What is left of `stretches` once `taken` is cut out. */
export function remainderOf(stretches: readonly Stretch[], taken: readonly Stretch[]): Stretch[] {
  return taken.reduce<Stretch[]>(
    (left, cut) =>
      left
        .flatMap(({ start, end }) => [
          { start, end: Math.min(end, cut.start) },
          { start: Math.max(start, cut.end), end },
        ])
        .filter(({ start, end }) => start < end),
    [...stretches],
  );
}

export const liesWithin = (stretch: Stretch, others: readonly Stretch[]): boolean =>
  remainderOf([stretch], others).length === 0;

export const openOn = (
  openings: readonly { weekday: number; from: string; to: string }[],
  weekday: number,
): Stretch[] =>
  united(
    openings
      .filter((opening) => opening.weekday === weekday)
      .map(({ from, to }) => ({ start: minuteOf(from), end: minuteOf(to) })),
  );
