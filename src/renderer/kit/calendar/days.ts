import { labelOf, labels } from '@shared/labels';
import { weekdayOf } from '@shared/time';

export const dayWithWeekday = (date: string): string =>
  `${date} ${labelOf(labels.weekday, weekdayOf(date))}`;
