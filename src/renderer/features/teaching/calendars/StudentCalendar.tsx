import { lazy, Suspense, type ReactNode } from 'react';
import { calendars } from '@shared/teaching';
import { useRead } from '@kit/api';
import { Loaded, Loading } from '@kit/display';
import { useToday } from '@kit/hooks';

const LessonCalendar = lazy(() => import('./LessonCalendar'));

/** It opens at the student's next lesson, since a class may be weeks from starting. */
export function StudentCalendar({ studentId }: { studentId: string }): ReactNode {
  const today = useToday();
  return (
    <Loaded reading={useRead(calendars.ofStudent, { studentId })}>
      {(lessons) => (
        <Suspense fallback={<Loading />}>
          <LessonCalendar
            lessons={lessons}
            day={lessons.find(({ startDate }) => startDate >= today)?.startDate}
            spans={['month', 'week', 'day']}
            note={lessons.length === 0 && '还没有排好的课。报班并排课之后会显示在这里'}
          />
        </Suspense>
      )}
    </Loaded>
  );
}
