import { Card, Tabs } from 'antd';
import { useState, type ReactNode } from 'react';
import { bookings, bookingScopes } from '@shared/desk';
import { useSession } from '@base/login/session';
import { FilterBar, ListTable, useList } from '@kit/list';
import { STUDENT_SEARCH } from '@features/students';
import { bookingActions, bookingColumns } from './BookingTable';

type Scope = keyof typeof bookingScopes;

const tabs = Object.entries(bookingScopes).map(([key, label]) => ({ key, label }));

interface Props {
  isOneToOne: 0 | 1;
  whenEmpty: string;
  /** The buttons. */
  children: ReactNode;
}

export function BookingPage({ isOneToOne, whenEmpty, children }: Props): ReactNode {
  const [scope, setScope] = useState<Scope>('coming');
  const list = useList(bookings.list, { scope, isOneToOne }, useSession().campusFilter, {
    remembersFilters: true,
  });
  const { student, time, what, teacher, room, state, payment, balances } = bookingColumns;
  const isComing = scope === 'coming';

  function show(key: string): void {
    setScope(key as Scope);
    list.setPaging({ pageNo: 1 });
  }

  return (
    <Card size="small">
      <Tabs size="small" activeKey={scope} items={tabs} onChange={show} />
      <FilterBar
        list={list}
        search={isOneToOne ? STUDENT_SEARCH : '学员姓名、拼音，或班级名称'}
        filters={[{ kind: 'campus' }, { kind: 'dates', field: 'startDate', label: '日期' }]}
      >
        {children}
      </FilterBar>
      <ListTable
        list={list}
        columns={[student, time, what, teacher, room, state, isComing && payment, balances]}
        actions={isComing ? bookingActions : undefined}
        whenEmpty={isComing ? whenEmpty : '还没有点过名的课'}
      />
    </Card>
  );
}
