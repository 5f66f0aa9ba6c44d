import type { EventInput } from '@fullcalendar/react';
import { useState, type ReactNode } from 'react';
import { dayIn } from '@shared/platform';
import { markLabels, spanOf, type ClassLesson, type Mark } from '@shared/teaching';
import { Calendar, type CalendarView } from '@kit/calendar';
import { Hint } from '@kit/display';
import { useDevice } from '@kit/hooks';
import { LessonDialog } from './LessonDialog';

type Span = 'month' | 'week' | 'day';

// Seven columns do not fit a phone.
const GRIDS: Record<Span, CalendarView> = {
  month: 'dayGridMonth',
  week: 'timeGridWeek',
  day: 'timeGridDay',
};
const LISTS: Record<Span, CalendarView> = { month: 'listMonth', week: 'listWeek', day: 'listDay' };

const USUAL_HOURS = { first: 8, last: 20 };

interface Props {
  /** A student's have marks, which come first since a month's cell has room for little. */
  lessons: (ClassLesson & { mark?: Mark | null })[];
  spans: [Span, ...Span[]];
  /** What an event says after its class. By default, the lesson's title. */
  describe?: (lesson: ClassLesson) => string | null;
  note?: string | false;
  /** The day to open on, and word of the first day shown whenever it changes. */
  day?: string;
  onDay?: (day: string) => void;
  children?: ReactNode;
}

function hoursOf(lessons: ClassLesson[]): { slotMinTime: string; slotMaxTime: string } {
  const hours = lessons.flatMap(({ startHour, endHour }) => [startHour, endHour]);
  const clock = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;
  return {
    slotMinTime: clock(Math.min(USUAL_HOURS.first, ...hours)),
    slotMaxTime: clock(Math.max(USUAL_HOURS.last, ...hours) + 1),
  };
}

/** Scheduled lessons of any classes, each of which opens its details. */
export default function LessonCalendar(props: Props): ReactNode {
  const {
    lessons,
    spans: [first, ...others],
    describe = (lesson) => lesson.lessonTitle,
    note,
    day,
    onDay,
    children,
  } = props;
  const [openId, setOpenId] = useState<string>();
  const open = lessons.find(({ id }) => id === openId);
  const views = useDevice() === 'phone' ? LISTS : GRIDS;

  const events = lessons.map((lesson): EventInput => {
    const { startMs, endMs } = spanOf(lesson);
    const title = [lesson.clazzName, describe(lesson)].filter(Boolean).join(' · ');
    const mark = lesson.mark && lesson.mark !== 'present' ? `【${markLabels[lesson.mark]}】` : '';
    return { id: lesson.id, title: mark + title, start: startMs, end: endMs };
  });

  return (
    <>
      <Calendar
        key={views[first]}
        offers={[views[first], ...others.map((span) => views[span])]}
        events={events}
        initialDate={day}
        {...hoursOf(lessons)}
        slotDuration="01:00"
        slotMinHeight={30}
        slotEventOverlap={false}
        nowIndicator
        datesSet={({ startStr }) => onDay?.(dayIn(startStr))}
        eventClick={({ event }) => setOpenId(event.id)}
      >
        {note && <Hint>{note}</Hint>}
        {children}
      </Calendar>
      {open && <LessonDialog lesson={open} onClose={() => setOpenId(undefined)} />}
    </>
  );
}
