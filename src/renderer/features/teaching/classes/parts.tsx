import { Badge, Tag, Typography, type ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ClassState, formatYuan, labelOf, labels } from '@shared/platform';
import type { Class } from '@shared/teaching';
import { paths } from '@base/addresses/paths';
import { PageButton } from '@kit/controls';
import { RecordLink } from '@kit/display';
import type { Column, Filter } from '@kit/list';

const stateColours: Record<number, string> = {
  [ClassState.notStarted]: 'processing',
  [ClassState.started]: 'success',
};

export function ClassLink({ id, className }: { id: string; className: string | null }): ReactNode {
  return (
    <RecordLink to={paths.class(id)} access="clazz:list">
      {className}
    </RecordLink>
  );
}

/** The class that the page's address names, in either spelling. */
export function useClassId(): string {
  const [query] = useSearchParams();
  return query.get('clazzId') ?? query.get('classId') ?? '';
}

export function ScheduleButton({
  target,
  type,
}: { target: Class } & Pick<ButtonProps, 'type'>): ReactNode {
  const unscheduled = isFinished(target) ? 0 : target.lessonCount - target.scheduledLessonCount;
  return (
    <PageButton
      type={type}
      access="clazz:schedule"
      title={unscheduled > 0 ? `还有 ${unscheduled} 节未排` : undefined}
      to={paths.classSchedule(target.id)}
    >
      <Badge dot={unscheduled > 0} offset={[3, 0]} styles={{ root: { color: 'inherit' } }}>
        排课
      </Badge>
    </PageButton>
  );
}

export function ClassStateTag({ classState }: Pick<Class, 'classState'>): ReactNode {
  return <Tag color={stateColours[classState]}>{labelOf(labels.classState, classState)}</Tag>;
}

export const freePlacesOf = ({ capacity, studentNumber }: Class): number =>
  capacity - studentNumber;
export const describeHeld = ({ heldNumber }: Class): string =>
  heldNumber > 0 ? `（${heldNumber} 个为老学员保留）` : '';
export const isFinished = ({ classState }: Class): boolean => classState === ClassState.finished;

export function HeadCount(row: Class): ReactNode {
  const count = `${row.studentNumber}/${row.capacity}`;
  if (freePlacesOf(row) === 0) return <Typography.Text type="danger">满 {count}</Typography.Text>;
  if (row.heldNumber === 0) return count;
  return (
    <>
      {count}
      <Typography.Text type="secondary" style={{ display: 'block', fontSize: 12 }}>
        保留 {row.heldNumber}
      </Typography.Text>
    </>
  );
}

/** The class's own teacher or room; and the next lesson's, if a stand-in or a hand-over makes that another. */
export function ownAndNext(own: string | null, next: string | null): ReactNode {
  if (!next) return own;
  return (
    <>
      {own}
      <Typography.Text type="secondary" style={{ display: 'block', fontSize: 12 }}>
        下节 {next}
      </Typography.Text>
    </>
  );
}

export function weeklyTimeOf({
  goCourseWeekTime,
  goCourseBeginTime,
  goCourseEndTime,
}: Class): string {
  const days = goCourseWeekTime
    ?.split(',')
    .map((day) => labelOf(labels.weekday, day))
    .join('、');
  return [days, goCourseBeginTime && `${goCourseBeginTime}–${goCourseEndTime}`]
    .filter(Boolean)
    .join(' ');
}

export const classStateFilter: Filter = {
  kind: 'code',
  field: 'classState',
  label: '状态',
  known: labels.classState,
};

/** What a family asks before it chooses a class. */
export function describeClass(row: Class): string {
  const price = `${formatYuan(row.lessonPrice)} 元/节`;
  const { heldLessonCount: held, lessonCount } = row;
  const progress = held > 0 ? `已上 ${held}/${lessonCount} 节` : `${row.startClassTime} 开课`;
  return [row.schoolName, progress, weeklyTimeOf(row), price].filter(Boolean).join(' · ');
}

export const classColumns = {
  name: { field: 'className', title: '班级名称', width: 144, sortable: true, as: ClassLink },
  state: {
    field: 'classState',
    title: '状态',
    width: 72,
    render: (row) => <ClassStateTag {...row} />,
  },
  course: { field: 'courseName', title: '课程', width: 104 },
  headCount: { field: 'studentNumber', title: '人数', width: 74, kind: 'count', as: HeadCount },
  campus: { field: 'schoolName', title: '校区', width: 96 },
  classroom: {
    field: 'classroomName',
    title: '教室',
    width: 84,
    render: (row) => ownAndNext(row.classroomName, row.nextClassroomName),
  },
  teacher: {
    field: 'teacherName',
    title: '任课教师',
    width: 84,
    render: (row) => ownAndNext(row.teacherName, row.nextTeacherName),
  },
  start: { field: 'startClassTime', title: '开课日期', width: 100, sortable: true },
} satisfies Record<string, Column<Class>>;
