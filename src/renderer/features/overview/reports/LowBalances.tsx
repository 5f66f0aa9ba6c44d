import { Card, Select, Tabs, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { SEES_CHARGES } from '@shared/money';
import {
  FEW_LESSONS,
  PackRenewal,
  packStates,
  reportExports,
  reports,
  type LowBalance,
} from '@shared/overview';
import { paths } from '@base/addresses/paths';
import { useSession } from '@base/login/session';
import { PageButton, useCan } from '@kit/controls';
import { countColumn, FilterBar, ListTable, moneyColumn, useList, type List } from '@kit/list';
import { ExportButton } from '@kit/sheets';
import { studentLinkColumn } from '@features/students';
import { ChargeLink, counted } from '@features/money';
import { column, STUDENT_SEARCH } from './parts';

const renewLink = (to: string): ReactNode => (
  <PageButton type="link" access="charge:add" to={to}>
    续费
  </PageButton>
);

const renew = ({ studentId, classId }: LowBalance): ReactNode =>
  renewLink(paths.renewal({ studentId, clazzId: classId }));

function Threshold({ list, unit }: { list: List<unknown>; unit: string }): ReactNode {
  const options = [0, 1, 2, FEW_LESSONS, 5, 10].map((value) => ({
    value,
    label: value === 0 ? '已用完' : `剩 ${value} ${unit}及以下`,
  }));
  return (
    <Select
      aria-label="剩余课节"
      style={{ width: 160 }}
      options={options}
      value={list.filters['atMost']}
      onChange={(atMost) => list.setFilters({ atMost })}
    />
  );
}

const lessonsLeft = ({ residueLessonNumber: left }: LowBalance): ReactNode => (
  <Typography.Text type={left === 0 ? 'danger' : undefined}>{left}</Typography.Text>
);

function ClassRenewals(): ReactNode {
  const { campusFilter, campuses } = useSession();
  const list = useList(reports.lowBalances, {}, { ...campusFilter, atMost: FEW_LESSONS });

  return (
    <>
      <FilterBar list={list} search={STUDENT_SEARCH} filters={[{ kind: 'campus' }]}>
        <Threshold list={list} unit="节" />
        <ExportButton sheets={reportExports.lowBalances} list={list} />
      </FilterBar>
      <ListTable
        list={list}
        columns={[
          studentLinkColumn(),
          column.phone,
          { ...column.class, title: '班级' },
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
    </>
  );
}

const STATE_COLOURS = { lapsed: 'error', expiring: 'warning' };

const renewPack = ({ studentId, id }: PackRenewal): ReactNode =>
  renewLink(paths.renewal({ studentId, chargeId: id }));

function PackRenewals(): ReactNode {
  const { campusFilter, campuses } = useSession();
  const list = useList(reports.packRenewals, {}, { ...campusFilter, atMost: FEW_LESSONS });
  const seesCharges = useCan(SEES_CHARGES);
  return (
    <>
      <FilterBar
        list={list}
        search={STUDENT_SEARCH}
        filters={[
          { kind: 'campus' },
          { kind: 'code', field: 'state', label: '情况', known: packStates },
        ]}
      >
        <Threshold list={list} unit="课时" />
        <ExportButton sheets={reportExports.packRenewals} list={list} />
      </FilterBar>
      <ListTable<PackRenewal>
        list={list}
        columns={[
          studentLinkColumn(),
          column.phone,
          {
            field: 'name',
            title: '课时包或时段卡',
            width: 160,
            wraps: true,
            render: ({ id, name }) =>
              seesCharges ? <ChargeLink id={id}>{name}</ChargeLink> : name,
          },
          { field: 'state', title: '情况', width: 76, known: packStates, colours: STATE_COLOURS },
          {
            ...countColumn<PackRenewal>('residueLessonNumber', '剩余', 90),
            sortable: true,
            render: (row) => counted(row.kind, row.residueLessonNumber),
          },
          seesCharges && moneyColumn('residueAmount', '剩余金额'),
          { field: 'endDate', title: '有效期至', width: 110, sortable: true },
          campuses.length > 1 && column.campus,
        ]}
        actions={useCan('charge:add') ? { width: 60, render: renewPack } : undefined}
        whenEmpty="没有快用完或到期的课时包和时段卡"
      />
    </>
  );
}

export default function LowBalances(): ReactNode {
  const [query] = useSearchParams();
  return (
    <Card size="small">
      <Tabs
        size="small"
        defaultActiveKey={query.get('view') ?? undefined}
        items={[
          { key: 'classes', label: '班课', children: <ClassRenewals /> },
          { key: 'packs', label: '课时包和时段卡', children: <PackRenewals /> },
        ]}
      />
    </Card>
  );
}
