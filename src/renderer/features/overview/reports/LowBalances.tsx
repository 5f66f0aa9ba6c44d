import { Card, Select, Typography } from 'antd';
import type { ReactNode } from 'react';
import { FEW_LESSONS, reportExports, reports, type LowBalance } from '@shared/overview';
import { useSession } from '@base/login/session';
import { useCan } from '@kit/controls';
import { useToday } from '@kit/hooks';
import { FilterBar, ListTable, useList } from '@kit/list';
import { ExportButton } from '@kit/sheets';
import { SignUpButton, studentLinkColumn } from '@features/students';
import { column, STUDENT_SEARCH } from './parts';

const THRESHOLDS = [0, 1, 2, FEW_LESSONS, 5, 10].map((value) => ({
  value,
  label: value === 0 ? '课节已用完' : `剩 ${value} 节及以下`,
}));

const lessonsLeft = ({ residueLessonNumber: left }: LowBalance): ReactNode => (
  <Typography.Text type={left === 0 ? 'danger' : undefined}>{left}</Typography.Text>
);

export default function LowBalances(): ReactNode {
  const { campusFilter, campuses } = useSession();
  const list = useList(reports.lowBalances, {}, { ...campusFilter, atMost: FEW_LESSONS });
  const today = useToday();

  // A class that has ended takes no more money, so its student renews into another.
  const renew = ({ studentId, classId, endDate }: LowBalance): ReactNode => (
    <SignUpButton
      type="link"
      preset={endDate < today ? { studentId } : { studentId, clazzId: classId }}
    >
      续费
    </SignUpButton>
  );

  return (
    <Card size="small">
      <FilterBar list={list} search={STUDENT_SEARCH} filters={[{ kind: 'campus' }]}>
        <Select
          aria-label="剩余课节"
          style={{ width: 150 }}
          options={THRESHOLDS}
          value={list.filters['atMost']}
          onChange={(atMost) => list.setFilters({ atMost })}
        />
        <ExportButton sheets={reportExports.lowBalances} list={list} />
      </FilterBar>
      <ListTable
        list={list}
        columns={[
          studentLinkColumn(),
          column.phone,
          column.class,
          { field: 'lessonNumber', title: '已购课节', width: 80, kind: 'count' },
          {
            field: 'residueLessonNumber',
            title: '剩余课节',
            width: 94,
            kind: 'count',
            sortable: true,
            render: lessonsLeft,
          },
          { field: 'endDate', title: '结课日期', width: 110, sortable: true },
          { field: 'classTeacherName', title: '教务老师', width: 84 },
          campuses.length > 1 && column.campus,
        ]}
        actions={useCan('charge:add') ? { width: 60, render: renew } : undefined}
        whenEmpty="没有课节快用完的学员"
      />
    </Card>
  );
}
