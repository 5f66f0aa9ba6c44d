import { labelOf, labels, weekdayOf } from '@shared/platform';

export const dayWithWeekday = (date: string): string =>
  `${date} ${labelOf(labels.weekday, weekdayOf(date))}`;
