import { Checkbox, Typography } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatYuan, labelOf, labels, type InputOf } from '@shared/platform';
import { rollovers, type NextClass, type RolloverPlan } from '@shared/planning';
import { paths } from '@base/addresses/paths';
import { useCommand } from '@kit/api';
import { DataTable, type Column } from '@kit/list';
import { ChoiceCell, TypedCell } from './cells';
import type { Choices, ChosenField } from './use-choices';

type Change = Omit<InputOf<typeof rollovers.editClasses>, 'id' | 'ids'>;

/** Whoever sets one of these by hand does not want the solver to move it. */
const PINNING: string[] = ['weekdays', 'beginTime', 'classroomId'];

function Small({
  type = 'secondary',
  children,
}: {
  type?: 'secondary' | 'warning' | 'danger';
  children: ReactNode;
}): ReactNode {
  return (
    <Typography.Text type={type} style={{ display: 'block', fontSize: 12 }}>
      {children}
    </Typography.Text>
  );
}

const describeWeekdays = ({ weekdays }: NextClass): string | undefined =>
  weekdays
    ?.split(',')
    .map((day) => labelOf(labels.weekday, day))
    .join('、')
    .replaceAll('、周', '、');

function Outlook({ firstDay, lastDay, lateCount, troubles }: NextClass): ReactNode {
  return (
    <>
      {firstDay && `${firstDay.slice(5)} 至 ${lastDay?.slice(5)}`}
      {lateCount > 0 && <Small type="warning">{lateCount} 节在学期结束之后</Small>}
      {troubles.map(({ text, isBlocking }) => (
        <Small key={text} type={isBlocking ? 'danger' : 'warning'}>
          {text}
        </Small>
      ))}
    </>
  );
}

interface Props {
  plan: RolloverPlan;
  rows: NextClass[];
  choices: Choices;
  /** Without it, the grid can only be read. */
  ticks?: { selection: string[]; setSelection: (ids: string[]) => void };
}

export function ClassGrid({ plan, rows, choices, ticks }: Props): ReactNode {
  const edit = useCommand(rollovers.editClasses);
  const change = ({ id }: NextClass, fields: Change): ReturnType<typeof edit> =>
    edit({ ...fields, id: plan.id, ids: [id] });
  const saver = (
    row: NextClass,
    field: keyof Change,
  ): ((value: string | null) => ReturnType<typeof edit>) | undefined =>
    ticks &&
    ((value) =>
      change(row, {
        [field]: value,
        isPinned: PINNING.includes(field) ? Boolean(value) : undefined,
      }));

  const typed = (
    field: keyof Change & keyof NextClass,
    title: string,
    width: number,
    show = (row: NextClass): ReactNode => row[field],
  ): Column<NextClass> => ({
    field,
    title,
    width,
    wraps: true,
    rigid: true,
    render: (row) => (
      <TypedCell label={title} value={row[field]} onSave={saver(row, field)}>
        {show(row)}
      </TypedCell>
    ),
  });
  const chosen = (
    field: ChosenField,
    title: string,
    width: number,
    show: (row: NextClass) => ReactNode,
  ): Column<NextClass> => ({
    field,
    title,
    width,
    wraps: true,
    render: (row) => (
      <ChoiceCell
        label={title}
        value={row[field]}
        options={choices.options[field]}
        isSeveral={field === 'weekdays'}
        onSave={saver(row, field)}
      >
        {show(row)}
      </ChoiceCell>
    ),
  });
  const withNote = (
    column: Column<NextClass>,
    note: (row: NextClass) => ReactNode,
  ): Column<NextClass> => ({
    ...column,
    render: (row) => (
      <>
        {column.render?.(row)}
        <Small>{note(row)}</Small>
      </>
    ),
  });

  const name = typed('name', '新班级', 200, (row) =>
    row.classId ? <Link to={paths.class(row.classId)}>{row.name}</Link> : row.name,
  );
  const price = typed('lessonPrice', '单价', 76, (row) => formatYuan(row.lessonPrice));
  const columns: (Column<NextClass> | false)[] = [
    withNote({ ...name, rigid: false }, (row) => `原 ${row.sourceName}，${row.studentCount} 人`),
    chosen('courseId', '课程', 96, (row) => row.courseName),
    chosen('teacherId', '教师', 68, (row) => row.teacherName),
    chosen('classroomId', '教室', 80, (row) => row.classroomName),
    chosen('weekdays', '上课日', 68, describeWeekdays),
    typed('beginTime', '时间', 60),
    typed('minutes', '分钟', 50),
    typed('lessonCount', '节数', 50),
    withNote(
      { ...price, kind: 'money' },
      (row) => row.sourcePrice !== row.lessonPrice && `原 ${row.sourcePrice}`,
    ),
    typed('capacity', '满班', 50),
    Boolean(ticks) && {
      field: 'isPinned',
      title: <span title="自动排课时，不改它的时间和教室">固定</span>,
      width: 48,
      rigid: true,
      render: (row) => (
        <Checkbox
          aria-label="固定"
          checked={row.isPinned === 1}
          onChange={({ target }) => void change(row, { isPinned: target.checked })}
        />
      ),
    },
    { field: 'troubles', title: '起止', width: 150, wraps: true, as: Outlook },
  ];

  return (
    <DataTable
      source={{ rows, isFetching: false, failure: undefined, refetch: () => undefined }}
      columns={columns}
      ticks={ticks}
      whenEmpty="没有班级"
    />
  );
}
