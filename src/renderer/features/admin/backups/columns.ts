import { backupReasons, type Backup } from '@shared/admin';
import { bytesText } from '@kit/display';
import type { Column } from '@kit/list';

export const backupColumns: Column<Backup>[] = [
  { field: 'createTime', title: '备份时间', width: 170 },
  { field: 'reason', title: '缘由', width: 110, known: backupReasons },
  {
    field: 'size',
    title: '大小',
    width: 90,
    kind: 'count',
    render: ({ size }) => bytesText(size),
  },
];
