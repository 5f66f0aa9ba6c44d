import { Card } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { charges } from '@shared/money';
import { paths } from '@base/addresses/paths';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { DataTable } from '@kit/list';
import { chargeActions, chargeColumns as column } from './columns';

const SHOWN = 6;
const columns = [
  column.time,
  column.student,
  column.class,
  column.campus,
  column.cashier,
  column.paid,
  column.goods,
  column.arrears,
];

export function RecentCharges(): ReactNode {
  const { data, ...reading } = useRead(charges.list, {
    schoolId: useSession().campusId,
    pageSize: SHOWN,
  });
  return (
    <Card size="small" title="最近收费" extra={<Link to={paths.chargeList}>全部记录</Link>}>
      <DataTable
        source={{ ...reading, rows: data?.records ?? [] }}
        columns={columns}
        actions={chargeActions}
        whenEmpty="还没有收费记录"
      />
    </Card>
  );
}
