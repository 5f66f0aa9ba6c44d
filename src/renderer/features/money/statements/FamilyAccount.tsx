import { Typography } from 'antd';
import type { ReactNode } from 'react';
import { formatYuan } from '@shared/platform';
import { credit, type ChildAccount } from '@shared/money';
import { useRead } from '@kit/api';
import { DataTable, moneyColumn, type Column } from '@kit/list';
import { Section } from '@features/students';
import { FamilyStatement } from './Statement';

const columns: Column<ChildAccount>[] = [
  { field: 'name', title: '学员', width: 84 },
  {
    field: 'left',
    title: '还剩',
    width: 380,
    wraps: true,
    render: ({ left }) => left.join('；') || null,
  },
  moneyColumn('residueAmount', '剩余学费'),
  moneyColumn('creditAmount', '名下余额'),
  moneyColumn('arrearsAmount', '欠费'),
  { field: 'unpaidLessons', title: '未缴费课节', width: 90, kind: 'count' },
];

export function FamilyAccount({ studentId }: { studentId: string }): ReactNode {
  const reading = useRead(credit.ofFamily, { studentId });
  const { data: balances = [] } = useRead(credit.balances, { studentId });
  const children = reading.data ?? [];
  return (
    <>
      <Section
        title="剩余与欠费"
        actions={balances.map(({ schoolId, schoolName, familyAmount, deposits }) => (
          <span key={schoolId}>
            全家在{schoolName}的余额{' '}
            <Typography.Text strong>{formatYuan(familyAmount)}</Typography.Text> 元
            {deposits.length > 0 && `（含定金：${deposits.join('，')}）`}
          </span>
        ))}
      >
        <DataTable
          source={{ ...reading, rows: children }}
          pagination={false}
          columns={columns}
          whenEmpty="没有孩子"
        />
      </Section>
      <FamilyStatement studentId={studentId} />
    </>
  );
}
