import { Checkbox, Select, Typography } from 'antd';
import type { ReactNode } from 'react';
import type { Labels } from '@shared/platform';
import { funnelStages, leadLabels, leads, UNSET, type Lead } from '@shared/desk';
import { useRead } from '@kit/api';
import { CodeSelect, type ChoiceProps } from '@kit/controls';
import { statusOf, useChoice, type FilterValues, type List } from '@kit/list';
import { NO_CHANNEL, NO_OWNER, RecruiterSelect } from './parts';

const TEXTS = [
  'schoolId',
  'teacherId',
  'recruitWay',
  'stage',
  'createTime_begin',
  'createTime_end',
];
const CODES = ['due', 'customerState', 'auditionCourseState'];

/** The filters that a link to the list may set. */
export function filtersIn(address: URLSearchParams): FilterValues {
  const given = [...address].filter(
    ([name, value]) => value && [...TEXTS, ...CODES].includes(name),
  );
  return Object.fromEntries(
    given.map(([name, value]) => [name, CODES.includes(name) ? Number(value) : value]),
  );
}

/** Tells apart the tabs that such links open. */
export function titleOf({ due, stage, recruitWay, teacherId }: FilterValues): string | undefined {
  if (due) return '待跟进的意向学员';
  const channel = recruitWay === UNSET ? NO_CHANNEL : recruitWay;
  const reached = Object.entries(funnelStages).find(([code]) => code === stage)?.[1];
  return reached && [channel, teacherId === UNSET && NO_OWNER, reached].filter(Boolean).join(' ');
}

const { leads: _everyLead, ...laterStages } = funnelStages;

const lookOf = (label: string): ChoiceProps => ({
  allowClear: true,
  'aria-label': label,
  placeholder: label,
  style: { width: 108 },
  popupMatchSelectWidth: false,
});

interface CodeProps {
  list: List<Lead>;
  field: string;
  label: string;
  known: Labels;
}

function ByCode({ list, field, label, known }: CodeProps): ReactNode {
  const { value, ...choice } = useChoice(list, field, Object.keys(known));
  // A link may ask for the funnel's first stage, which is every lead.
  const shown = value !== undefined && value in known ? value : undefined;
  return <CodeSelect {...lookOf(label)} {...choice} known={known} value={shown} />;
}

export function LeadFilters({ list }: { list: List<Lead> }): ReactNode {
  const { filters, rows } = list;
  const schoolId = filters['schoolId']?.toString();
  const channels = useRead(leads.suggestions, {}).data?.channels ?? [];
  const staff = useRead(leads.staff, { schoolId }).current?.map(({ value }) => value);
  const owner = useChoice(list, 'teacherId', staff && [UNSET, ...staff]);

  return (
    <>
      <RecruiterSelect
        {...lookOf('负责老师')}
        {...owner}
        offersNobody
        schoolId={schoolId}
        known={rows.find(({ teacherId }) => teacherId === owner.value)?.teacherName}
      />
      <Select
        {...lookOf('招生渠道')}
        showSearch
        options={[
          ...channels.map((value) => ({ value, label: value })),
          { value: UNSET, label: NO_CHANNEL },
        ]}
        value={filters['recruitWay']}
        // Not remembered: a channel is free text, and may name whoever sent the family.
        onChange={(recruitWay?: string | number) => list.setFilters({ recruitWay })}
      />
      <ByCode
        list={list}
        field="auditionCourseState"
        label="试听状态"
        known={leadLabels.auditionCourseState}
      />
      <ByCode list={list} field="customerState" label="客户状态" known={leadLabels.customerState} />
      <ByCode list={list} field="stage" label="漏斗阶段" known={laterStages} />
      <Checkbox
        checked={Boolean(filters['due'])}
        onChange={({ target }) => list.choose('due', target.checked ? 1 : undefined)}
      >
        <Typography.Text type={statusOf(list, 'due')}>待跟进</Typography.Text>
      </Checkbox>
    </>
  );
}
