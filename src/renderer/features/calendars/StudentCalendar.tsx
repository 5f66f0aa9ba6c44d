import { lazy, Suspense, type ReactNode } from 'react';
import { calendars } from '@shared/contract/calendars';
import { useRead } from '../../kit/api/use-read';
import { Loaded, Loading } from '../../kit/states';

const LessonCalendar = lazy(() => import('./LessonCalendar'));

export function StudentCalendar({ studentId }: { studentId: string }): ReactNode {
  return (
    <Loaded reading={useRead(calendars.ofStudent, { studentId })}>
      {(lessons) => (
        <Suspense fallback={<Loading />}>
          <LessonCalendar
            lessons={lessons}
            spans={['month', 'week', 'day']}
            note={lessons.length === 0 && '还没有排好的课。报班并排课之后会显示在这里'}
          />
        </Suspense>
      )}
    </Loaded>
  );
}
