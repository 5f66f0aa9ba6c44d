import type { ReactNode } from 'react';
import { addDays, labels, weekdayOf } from '@shared/platform';
import { describeDay, type CalendarDay } from '@shared/teaching';

interface Props {
  /** `YYYY-MM` */
  month: string;
  marked: CalendarDay[];
  today: string;
  /** Absent for those who may only look. */
  onPick?: (day: string) => void;
}

export function Month({ month, marked, today, onPick }: Props): ReactNode {
  const own = marked.filter(({ day }) => day.startsWith(month));
  const monthName = `${Number(month.slice(5))} 月`;
  const days = Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index));
  return (
    <div className="school-month">
      <h5>{monthName}</h5>
      {Object.values(labels.weekday).map((name) => (
        <abbr key={name} title={name}>
          {name.slice(1)}
        </abbr>
      ))}
      {days
        .filter((day) => day.startsWith(month))
        .map((day) => {
          const entry = own.find((found) => found.day === day);
          const date = `${monthName} ${Number(day.slice(8))} 日`;
          const label = entry ? `${date} ${describeDay(entry)}` : date;
          return (
            <button
              key={day}
              type="button"
              className={`school-day ${entry?.kind ?? ''}`}
              style={{ gridColumn: weekdayOf(day) }}
              title={label}
              aria-label={label}
              aria-current={day === today ? 'date' : undefined}
              disabled={!onPick}
              onClick={() => onPick?.(day)}
            >
              {Number(day.slice(8))}
            </button>
          );
        })}
      <p>{[...new Set(own.map(describeDay))].join('、')}</p>
    </div>
  );
}
