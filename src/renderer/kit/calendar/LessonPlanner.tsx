import { Empty } from 'antd';
import type { EventInput, EventReceiveInfo } from '@fullcalendar/react';
import { useState, type ReactNode } from 'react';
import { dayIn } from '@shared/platform';
import { COMPLETED_STAYS } from '@shared/curriculum';
import { feedback } from '@base/feedback';
import { ActionLink } from '../controls/ActionButton';
import { useCan } from '../controls/use-can';
import { useToday } from '../hooks/use-now';
import { Calendar } from './Calendar';
import { PlacingDialog } from './PlacingDialog';
import { PlannerSidebar } from './PlannerSidebar';
import { usePlan, type PlannedLesson, type PlanSource } from './use-plan';

const COMPLETED_COLOUR = '#737373';

/** A month beside a course's lessons, which are dragged onto it or placed through a dialog. */
export function LessonPlanner(source: PlanSource): ReactNode {
  const { calls, scope } = source;
  const { lessons, move, remove } = usePlan(source);
  const today = useToday();
  const canEdit = useCan(calls.place.access);
  const [placing, setPlacing] = useState<{ lesson: PlannedLesson; withTime: boolean }>();
  if (lessons.length === 0)
    return <Empty description="这门课程还没有课节。请总部先在课程详情里添加课节" />;

  const isCompleted = ({ startDate = today }: PlannedLesson): boolean => startDate < today;
  const events = lessons
    .filter(({ startDate }) => startDate)
    .map((lesson): EventInput => ({
      id: lesson.lessonId,
      title: [lesson.label, lesson.beginTime].filter(Boolean).join(' '),
      start: lesson.startDate,
      allDay: true,
      ...(isCompleted(lesson) && { color: COMPLETED_COLOUR }),
    }));

  function onDropped({ event, revert }: Pick<EventReceiveInfo, 'event' | 'revert'>): void {
    const [lessonId, day] = [event.id, dayIn(event.startStr)];
    // The plan says where a lesson is, not the calendar's own copy.
    revert();
    void move(lessonId, day);
  }

  function askToRemove(id: string): void {
    const lesson = lessons.find(({ lessonId }) => lessonId === id);
    if (!lesson || !canEdit) return;
    if (isCompleted(lesson)) feedback.warning(COMPLETED_STAYS);
    else void remove(lesson);
  }

  function actionsOf(lesson: PlannedLesson): ReactNode {
    const action = (name: string, onClick: () => unknown): ReactNode => (
      <ActionLink aria-label={`${name} ${lesson.label}`} onClick={onClick}>
        {name}
      </ActionLink>
    );
    const isUpcoming = lesson.startDate && !isCompleted(lesson);
    return (
      <>
        {action(lesson.startDate ? '改期' : '安排', () => setPlacing({ lesson, withTime: false }))}
        {isUpcoming &&
          calls.setTime &&
          action('时间', () => setPlacing({ lesson, withTime: true }))}
        {isUpcoming && action('移除', () => remove(lesson))}
      </>
    );
  }

  return (
    <div className="planner">
      <PlannerSidebar
        lessons={lessons}
        isCompleted={isCompleted}
        actionsOf={canEdit ? actionsOf : undefined}
      />
      <Calendar
        offers={['dayGridMonth']}
        events={events}
        droppable={canEdit}
        eventStartEditable={canEdit}
        dragRevertDuration={0}
        dayCellClass={({ isPast }) => (isPast ? 'calendar-past' : '')}
        eventAllow={({ startStr }) => dayIn(startStr) >= today}
        eventReceive={onDropped}
        eventDrop={onDropped}
        eventClick={({ event }) => askToRemove(event.id)}
      />
      {placing && (
        <PlacingDialog
          withTime={placing.withTime}
          lesson={
            lessons.find(({ lessonId }) => lessonId === placing.lesson.lessonId) ?? placing.lesson
          }
          endpoint={(placing.withTime && calls.setTime) || calls.place}
          scope={scope}
          onClose={() => setPlacing(undefined)}
        />
      )}
    </div>
  );
}
