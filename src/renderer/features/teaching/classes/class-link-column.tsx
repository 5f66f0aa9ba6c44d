import type { Column } from '@kit/list';
import { ClassLink } from './parts';

export function classLinkColumn<Row extends { classId: string; className: string }>(
  width: number,
): Column<Row> {
  return {
    field: 'className',
    title: '班级',
    width,
    render: (row) => <ClassLink id={row.classId} className={row.className} />,
  };
}

/** For the lists in which the protocol spells it so. */
export function clazzLinkColumn<Row extends { clazzId: string; clazzName: string }>(
  width: number,
): Column<Row> {
  return {
    field: 'clazzName',
    title: '班级',
    width,
    render: (row) => <ClassLink id={row.clazzId} className={row.clazzName} />,
  };
}
