import { Typography } from 'antd';
import { Draggable } from '@fullcalendar/react/interaction';
import type { ReactNode } from 'react';
import { dayWithWeekday } from './days';
import type { PlannedLesson } from './use-plan';

interface Props {
  lessons: PlannedLesson[];
  isCompleted: (lesson: PlannedLesson) => boolean;
  /** Absent for someone who may only look. */
  actionsOf: ((lesson: PlannedLesson) => ReactNode) | undefined;
}

function makeDraggable(list: HTMLElement | null): (() => void) | undefined {
  if (!list) return undefined;
  const draggable = new Draggable(list, {
    itemSelector: '[data-lesson]',
    // A click on one of a lesson's buttons is not a drag.
    minDistance: 5,
    eventData: ({ dataset }) => ({ id: dataset['lesson'], title: dataset['label'] }),
  });
  return () => draggable.destroy();
}

export function PlannerSidebar({ lessons, isCompleted, actionsOf }: Props): ReactNode {
  const group = (title: string, members: PlannedLesson[]): ReactNode => (
    <section aria-label={title}>
      <Typography.Text strong>
        {title}（{members.length}）
      </Typography.Text>
      <ul>
        {members.map((lesson) => (
          <li
            key={lesson.lessonId}
            className="planner-lesson"
            data-lesson={actionsOf && lesson.lessonId}
            data-label={lesson.label}
          >
            <span className="planner-lesson-name">
              {lesson.label}
              {lesson.startDate && (
                <small>
                  {dayWithWeekday(lesson.startDate)} {lesson.beginTime}{' '}
                  {isCompleted(lesson) && '已完成'}
                </small>
              )}
            </span>
            {actionsOf?.(lesson)}
          </li>
        ))}
      </ul>
    </section>
  );

  return (
    <div>
      {actionsOf && (
        <Typography.Paragraph type="secondary">
          把课节拖到日期上；点日历里的课节可以移除。
        </Typography.Paragraph>
      )}
      <div className="planner-lessons" ref={makeDraggable}>
        {group(
          '未排课节',
          lessons.filter(({ startDate }) => !startDate),
        )}
        {group(
          '已排课节',
          lessons.filter(({ startDate }) => startDate),
        )}
      </div>
    </div>
  );
}
