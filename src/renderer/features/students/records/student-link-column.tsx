import type { Column } from '@kit/list';
import { StudentLink } from './parts';

export function studentLinkColumn<Row extends { studentId: string; studentName: string }>(
  width = 84,
): Column<Row> {
  return {
    field: 'studentName',
    title: '学员',
    width,
    render: (row) => <StudentLink id={row.studentId} name={row.studentName} />,
  };
}
