// Between the product's dates and times and the solver's numbers.
import { range } from 'es-toolkit';
import { openOn, type Opening } from '@shared/planning';
import type { Hours } from './solver/problem';

const DAY_MS = 86_400_000;

export const dayNumberOf = (date: string): number => Date.parse(date) / DAY_MS;

export const dateOfDay = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

export const joinedHours = (openings: readonly Opening[]): Hours[] =>
  range(1, 8).flatMap((weekday) =>
    openOn(openings, weekday).map(({ start, end }) => ({ weekday, from: start, to: end })),
  );
