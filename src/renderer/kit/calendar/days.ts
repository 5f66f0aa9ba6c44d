import { labelOf, labels } from '@shared/platform/product/labels';
import { weekdayOf } from '@shared/platform/values/time';

export const dayWithWeekday = (date: string): string =>
  `${date} ${labelOf(labels.weekday, weekdayOf(date))}`;
