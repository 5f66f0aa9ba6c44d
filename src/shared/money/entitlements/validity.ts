// How long a pack or a card lasts. It follows from what was sold and the changes made since.
import { addDays, daysBetween, sum, type Period } from '@shared/platform';

export const changeKinds = {
  refunded: '退费',
  carried: '转出',
  forfeited: '过期转收入',
  restored: '恢复',
  extended: '延期',
  paused: '暂停',
  resumed: '提前恢复',
} as const;
type ChangeKind = keyof typeof changeKinds;

/** The days that an extension added or a pause covers. To resume is to cut every pause at `firstDay`. */
export interface DatedChange {
  kind: ChangeKind;
  firstDay: string | null;
  lastDay: string | null;
}

export const isPausedOn = (pauses: readonly Period[], day: string): boolean =>
  pauses.some(({ from, to }) => from <= day && day <= to);

/** `changes` are oldest first. */
export function pausesOf(changes: readonly DatedChange[]): Period[] {
  return changes.reduce((pauses: Period[], { kind, firstDay: from, lastDay: to }) => {
    if (kind === 'paused' && from && to) return [...pauses, { from, to }];
    if (kind !== 'resumed' || !from) return pauses;
    return pauses
      .filter((pause) => pause.from < from)
      .map((pause) => (pause.to < from ? pause : { ...pause, to: addDays(from, -1) }));
  }, []);
}

const lengthOf = ({ from, to }: Period): number => Math.max(0, daysBetween(from, to) + 1);

/** From `startDate` up to and including `day`, less those that are paused. */
export function daysPassed(startDate: string, day: string, pauses: readonly Period[]): number {
  const paused = pauses.map(({ from, to }) => lengthOf({ from, to: to < day ? to : day }));
  return lengthOf({ from: startDate, to: day }) - sum(paused);
}

export function endDateOf(
  startDate: string,
  days: number,
  changes: readonly DatedChange[],
): string {
  const added = changes.map(({ kind, firstDay: from, lastDay: to }) =>
    kind === 'extended' && from && to ? lengthOf({ from, to }) : 0,
  );
  return pausesOf(changes)
    .toSorted((one, other) => one.from.localeCompare(other.from))
    .reduce(
      (end, pause) => (pause.from <= end ? addDays(end, lengthOf(pause)) : end),
      addDays(startDate, days + sum(added) - 1),
    );
}
