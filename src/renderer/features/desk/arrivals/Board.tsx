import { Empty, Flex, Segmented } from 'antd';
import { memo, useState, type ReactNode } from 'react';
import { BoardLesson, presences } from '@shared/desk';
import { Hint } from '@kit/display';
import { Line, Name, type Child } from './BoardChild';

const views = { all: '全部', missing: '没来', here: '还在校内' } as const;
type View = keyof typeof views;

const idOf = (child: Child): string => ('trialId' in child ? child.leadId : child.studentId);

const childrenIn = (view: View, { children, trials }: BoardLesson): Child[] =>
  [...children, ...trials].filter(({ presence }) => view === 'all' || presence === view);

function tallyOf(children: readonly Child[]): string {
  const counts = Object.entries(presences).map(
    ([presence, label]) =>
      [label, children.filter((child) => child.presence === presence).length] as const,
  );
  return [
    `应到 ${children.length}`,
    ...counts.flatMap(([label, count]) => (count > 0 ? `${label} ${count}` : [])),
  ].join(' · ');
}

/** The board is read again after each scan, and only the lesson that changed is redrawn. */
const Lesson = memo(function Lesson({
  lesson,
  view,
}: {
  lesson: BoardLesson;
  view: View;
}): ReactNode {
  const Shown = view === 'all' ? Name : Line;
  return (
    <section className="board-lesson">
      <Flex justify="space-between" gap={8} wrap>
        <span>
          <strong>
            {lesson.beginTime}–{lesson.endTime} {lesson.classroomName} {lesson.clazzName}
          </strong>{' '}
          <Hint>{lesson.teacherName}</Hint>
        </span>
        <Hint>{tallyOf(childrenIn('all', lesson))}</Hint>
      </Flex>
      <div className={view === 'all' ? 'board-names' : 'board-lines'}>
        {childrenIn(view, lesson).map((child) => (
          <Shown key={idOf(child)} lessonId={lesson.id} child={child} />
        ))}
      </div>
    </section>
  );
});

/** Today's lessons by time and room. `children` go beside its switch. */
export function Board({
  lessons,
  children,
}: {
  lessons: BoardLesson[];
  children: ReactNode;
}): ReactNode {
  const [view, setView] = useState<View>('all');
  const countOf = (wanted: View): number =>
    new Set(lessons.flatMap((lesson) => childrenIn(wanted, lesson).map(idOf))).size;
  const shown = lessons.filter((lesson) => view === 'all' || childrenIn(view, lesson).length > 0);
  return (
    <div className="stack">
      <Flex justify="space-between" gap={8}>
        <Segmented<View>
          value={view}
          onChange={setView}
          options={(Object.keys(views) as View[]).map((value) => ({
            value,
            label: `${views[value]} ${countOf(value)}`,
          }))}
        />
        {children}
      </Flex>
      {shown.length === 0 && (
        <Empty
          image={Empty.PRESENTED_IMAGE_SIMPLE}
          description={view === 'all' ? '今天没有课' : `现在没有${views[view]}的孩子`}
        />
      )}
      {shown.map((lesson) => (
        <Lesson key={lesson.id} lesson={lesson} view={view} />
      ))}
    </div>
  );
}
