import type { ReactNode } from 'react';
import { markLabels, type Mark } from '@shared/teaching';
import type { FamilyLesson } from '@shared/family';
import { hrefOf } from '@phone';
import { dateInWords, weekdayInWords } from './words';

const TONES: Record<Mark, string> = {
  present: 'good',
  makeUp: 'good',
  late: 'due',
  leave: 'due',
  absent: 'bad',
};

interface Props {
  lesson: FamilyLesson;
  today: string;
  /** Offers that child's leave, unless the lesson is marked. */
  leaveFor?: string;
  children?: ReactNode;
}

export function LessonCard({ lesson, today, leaveFor, children }: Props): ReactNode {
  const { id, startDate, mark } = lesson;
  const when = `${dateInWords(startDate, today)} ${weekdayInWords(startDate, today)}`;
  return (
    <article className="card row lesson" aria-label={`${when} ${lesson.clazzName}`}>
      <div className="grow">
        <h3>
          {when}{' '}
          <span className="whole">
            {lesson.beginTime}–{lesson.endTime}
          </span>
        </h3>
        <p>{lesson.clazzName}</p>
        {children ?? (
          <small>
            {[lesson.schoolName, lesson.classroomName, lesson.teacherName]
              .filter(Boolean)
              .join(' · ')}
          </small>
        )}
      </div>
      {mark && <span className={`tag ${TONES[mark]}`}>{markLabels[mark]}</span>}
      {!mark && leaveFor && (
        <a className="button quiet" href={hrefOf('leave', leaveFor, id)}>
          请假
        </a>
      )}
    </article>
  );
}
