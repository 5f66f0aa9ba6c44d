import { Checkbox, Select } from 'antd';
import type { ReactNode } from 'react';
import { funnelStages, leadLabels, leads, UNSET, type Lead } from '@shared/desk';
import { useRead } from '@kit/api';
import { CodeSelect, type ChoiceProps } from '@kit/controls';
import type { FilterValues, List } from '@kit/list';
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

export function LeadFilters({ list }: { list: List<Lead> }): ReactNode {
  const { filters, setFilters, rows } = list;
  const channels = useRead(leads.suggestions, {}).data?.channels ?? [];
  const choice = (field: string, label: string): ChoiceProps => ({
    allowClear: true,
    'aria-label': label,
    placeholder: label,
    style: { width: 108 },
    popupMatchSelectWidth: false,
    value: filters[field],
    onChange: (value?: string | number) => setFilters({ [field]: value }),
  });

  return (
    <>
      <RecruiterSelect
        {...choice('teacherId', '负责老师')}
        offersNobody
        schoolId={filters['schoolId']?.toString()}
        known={rows.find(({ teacherId }) => teacherId === filters['teacherId'])?.teacherName}
      />
      <Select
        {...choice('recruitWay', '招生渠道')}
        showSearch
        options={[
          ...channels.map((value) => ({ value, label: value })),
          { value: UNSET, label: NO_CHANNEL },
        ]}
      />
      <CodeSelect
        {...choice('auditionCourseState', '试听状态')}
        known={leadLabels.auditionCourseState}
      />
      <CodeSelect {...choice('customerState', '客户状态')} known={leadLabels.customerState} />
      <CodeSelect
        {...choice('stage', '漏斗阶段')}
        known={laterStages}
        value={filters['stage'] === 'leads' ? undefined : filters['stage']}
      />
      <Checkbox
        checked={Boolean(filters['due'])}
        onChange={({ target }) => setFilters({ due: target.checked ? 1 : undefined })}
      >
        待跟进
      </Checkbox>
    </>
  );
}
