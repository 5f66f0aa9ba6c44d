import { Card, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import {
  familyRequestKinds,
  familyRequests,
  familyRequestStatuses,
  type FamilyRequest,
} from '@shared/family';
import { useSession } from '@base/login/session';
import { Hint } from '@kit/display';
import { FilterBar, ListTable, timeColumn, useList, type Column, type Filter } from '@kit/list';
import { studentLinkColumn } from '@features/students';
import { AnswerLinks } from './AnswerLinks';
import { RulesButton } from './RulesButton';

function Content({ summary, particulars, note }: FamilyRequest): ReactNode {
  return (
    <>
      {summary}
      {[particulars, note && `留言：${note}`].filter(Boolean).map((line) => (
        <div key={line}>
          <Hint>{line}</Hint>
        </div>
      ))}
    </>
  );
}

function Handling({ status, whyDesk, answer, deciderName }: FamilyRequest): ReactNode {
  if (status === 'pending') return <Typography.Text type="warning">{whyDesk}</Typography.Text>;
  if (!whyDesk) return <Hint>按规则立即生效</Hint>;
  return [deciderName, answer].filter(Boolean).join('：') || <Hint>家长自己撤回</Hint>;
}

const columns: Column<FamilyRequest>[] = [
  timeColumn('createTime', '申请时间'),
  studentLinkColumn(),
  { field: 'kind', title: '事项', width: 100, render: ({ kind }) => familyRequestKinds[kind] },
  { field: 'summary', title: '内容', width: 240, wraps: true, as: Content },
  {
    field: 'status',
    title: '状态',
    width: 76,
    known: familyRequestStatuses,
    colours: { pending: 'warning', granted: 'success' },
  },
  { field: 'answer', title: '说明', width: 160, wraps: true, as: Handling },
  { field: 'askerName', title: '申请人', width: 96, minor: true },
];

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'code', field: 'status', label: '状态', known: familyRequestStatuses },
  { kind: 'code', field: 'kind', label: '事项', known: familyRequestKinds },
];

export default function FamilyRequestList(): ReactNode {
  const { campusFilter, campuses } = useSession();
  const [query] = useSearchParams();
  const list = useList(
    familyRequests.list,
    {},
    { ...campusFilter, status: query.get('status') ?? undefined },
  );
  return (
    <Card size="small">
      <FilterBar list={list} search="学员姓名、拼音、手机尾号" filters={filters}>
        <RulesButton />
      </FilterBar>
      <ListTable
        list={list}
        columns={[
          ...columns,
          campuses.length > 1 && { field: 'schoolName', title: '校区', width: 96, minor: true },
        ]}
        actions={{
          width: 150,
          render: (row) => row.status === 'pending' && <AnswerLinks {...row} />,
        }}
        whenEmpty="没有家长申请。家长在手机上请假、约课或申请续费，会列在这里"
      />
    </Card>
  );
}
