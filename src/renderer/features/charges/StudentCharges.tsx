import type { ReactNode } from 'react';
import { charges } from '@shared/contract/charges';
import { ListTable } from '../../kit/list/ListTable';
import { useList } from '../../kit/list/use-list';
import { chargeActions, chargeColumns } from './columns';
import { UnpaidLessons } from './UnpaidLessons';

// On a student's own page, who they are matters least.
const { student, studentNo, phone, ...aboutCharge } = chargeColumns;
const columns = [...Object.values(aboutCharge), student, studentNo, phone];

export function StudentCharges({ studentId }: { studentId: string }): ReactNode {
  const list = useList(charges.list, { studentId });
  return (
    <>
      <UnpaidLessons of={{ studentId }} />
      <ListTable
        list={list}
        columns={columns}
        actions={chargeActions}
        scrollWidth={1800}
        whenEmpty="还没有收费记录，可以从“报名缴费”开始"
      />
    </>
  );
}
