import { Empty, Flex, Popover, Segmented, Space, Tag, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { BoardLesson, checkIn, presences, type Presence } from '@shared/desk';
import { useCommand } from '@kit/api';
import { ActionLink, DialogLink } from '@kit/controls';
import { Hint } from '@kit/display';
import { StudentLink } from '@features/students';
import { CallDialog, DepartureDialog, DoorNoteLink } from './dialogs';
type Child = BoardLesson['children'][number];

const views = { all: '全部', missing: '没来', here: '还在校内' } as const;
type View = keyof typeof views;

const COLOURS: Record<Presence, string | undefined> = {
  expected: undefined,
  missing: 'error',
  here: 'success',
  gone: 'blue',
  leave: 'warning',
};
const clockOf = (time: string | null): string => time?.slice(11, 16) ?? '';

/** Today's lessons by time and room. `children` go beside its switch. */
export function Board({
  lessons,
  children,
}: {
  lessons: BoardLesson[];
  children: ReactNode;
}): ReactNode {
  const [view, setView] = useState<View>('all');
  const isIn =
    (wanted: View) =>
    ({ presence }: Child): boolean =>
      wanted === 'all' || presence === wanted;
  const countOf = (wanted: View): number =>
    new Set(
      lessons.flatMap((lesson) =>
        lesson.children.filter(isIn(wanted)).map(({ studentId }) => studentId),
      ),
    ).size;
  const shown = lessons.filter((lesson) => view === 'all' || lesson.children.some(isIn(view)));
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
        <section key={lesson.id} className="board-lesson">
          <Flex justify="space-between" gap={8} wrap>
            <span>
              <strong>
                {lesson.beginTime}–{lesson.endTime} {lesson.classroomName} {lesson.clazzName}
              </strong>{' '}
              <Hint>{lesson.teacherName}</Hint>
            </span>
            <Hint>{tallyOf(lesson.children)}</Hint>
          </Flex>
          <div className={view === 'all' ? 'board-names' : 'board-lines'}>
            {lesson.children
              .filter(isIn(view))
              .map((child) =>
                view === 'all' ? (
                  <Name key={child.studentId} lesson={lesson} child={child} />
                ) : (
                  <Line key={child.studentId} lesson={lesson} child={child} />
                ),
              )}
          </div>
        </section>
      ))}
    </div>
  );
}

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

interface Props {
  lesson: BoardLesson;
  child: Child;
}

function Name({ lesson, child }: Props): ReactNode {
  const { name, presence, careNote } = child;
  const [isOpen, setIsOpen] = useState(false);
  return (
    <Popover
      trigger="click"
      open={isOpen}
      onOpenChange={setIsOpen}
      zIndex={900}
      content={<Line lesson={lesson} child={child} />}
    >
      <button type="button" aria-label={`${name} ${presences[presence]}`}>
        <Tag color={COLOURS[presence]}>
          {presence === 'here' && '✓ '}
          {name}
          {presence !== 'here' && presence !== 'expected' && ` ${presences[presence]}`}
          {careNote && ' ⚠'}
        </Tag>
      </button>
    </Popover>
  );
}

function Line({ lesson: { id }, child }: Props): ReactNode {
  const {
    studentId,
    name,
    presence,
    phone,
    careNote,
    callNote,
    arriveTime,
    departTime,
    collector,
  } = child;
  const [add, undoDeparture] = [useCommand(checkIn.add), useCommand(checkIn.undoDeparture)];
  const whose = { id, studentId };
  const facts = [
    arriveTime && `${clockOf(arriveTime)} 到校`,
    departTime && `${clockOf(departTime)} 离校：${collector}`,
    callNote,
  ];
  return (
    <Flex align="baseline" gap={12}>
      <StudentLink id={studentId} name={name} />
      <span className="number">{phone}</span>
      <span style={{ flex: 1 }}>
        <Typography.Text type="danger">{careNote}</Typography.Text>{' '}
        {facts.filter(Boolean).join('，')}
      </span>
      <Space size={0}>
        {presence === 'here' && (
          <DialogLink size="small" dialog={<DepartureDialog {...whose} name={name} />}>
            接走
          </DialogLink>
        )}
        {presence === 'gone' && (
          <ActionLink size="small" onClick={() => undoDeparture(whose)}>
            撤销离校
          </ActionLink>
        )}
        {presence === 'missing' && (
          <DialogLink
            size="small"
            dialog={<CallDialog {...whose} name={name} phone={phone} callNote={callNote} />}
          >
            记下联系结果
          </DialogLink>
        )}
        {presence !== 'here' && presence !== 'gone' && (
          <ActionLink size="small" onClick={() => add(whose)}>
            签到
          </ActionLink>
        )}
        <DoorNoteLink studentId={studentId} name={name} />
      </Space>
    </Flex>
  );
}
