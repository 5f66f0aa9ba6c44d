import { Card, Progress, Tabs } from 'antd';
import { useState, type ReactNode } from 'react';
import { addDays, periodsAround, type Period } from '@shared/platform';
import {
  FUNNEL_DAYS,
  funnelStages,
  leads,
  STAGES,
  type FunnelCounts,
  type FunnelRow,
  type FunnelStage,
} from '@shared/desk';
import { paths, withQuery } from '@base/addresses/paths';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { CampusSwitch, PeriodPicker, type OpenPeriod } from '@kit/controls';
import { Hint, NOTHING, RecordLink } from '@kit/display';
import { useToday } from '@kit/hooks';
import { DataTable, type Column } from '@kit/list';
import { NO_CHANNEL, NO_OWNER } from './parts';
import './funnel.css';

type Filters = Record<string, string | undefined>;

const GROUPINGS = [
  { key: 'byChannel', label: '招生渠道', filter: 'recruitWay', unnamed: NO_CHANNEL },
  { key: 'byTeacher', label: '负责老师', filter: 'teacherId', unnamed: NO_OWNER },
] as const;

const percentOf = (counts: FunnelCounts, stage: FunnelStage): number =>
  counts.leads && Math.round((counts[stage] / counts.leads) * 100);

function Figure({ count, filters }: { count: number; filters: Filters }): ReactNode {
  const given = Object.entries(filters).flatMap(([name, value]) => (value ? [[name, value]] : []));
  const query = Object.fromEntries(given) as Record<string, string>;
  if (count === 0) return 0;
  return (
    <RecordLink to={withQuery(paths.leadList, query)} access="lead:list">
      {count}
    </RecordLink>
  );
}

function columnsOf(
  { label, filter, unnamed }: (typeof GROUPINGS)[number],
  scope: Filters,
): Column<FunnelRow>[] {
  const figure = { field: 'counts', kind: 'count', width: 90 } as const;
  return [
    { field: 'name', title: label, width: 140, render: ({ name }) => name ?? unnamed },
    ...STAGES.map((stage): Column<FunnelRow> => ({
      ...figure,
      key: stage,
      title: funnelStages[stage],
      render: ({ id, counts }) => (
        <Figure count={counts[stage]} filters={{ ...scope, [filter]: id, stage }} />
      ),
    })),
    { ...figure, title: '缴费率', render: ({ counts }) => `${percentOf(counts, 'paid')}%` },
  ];
}

export default function Funnel(): ReactNode {
  const { campusFilter } = useSession();
  const today = useToday();
  const [schoolId, setSchoolId] = useState(campusFilter.schoolId);
  const lastDays = (days: number): Period => ({ from: addDays(today, 1 - days), to: today });
  const [period, setPeriod] = useState<OpenPeriod>(lastDays(FUNNEL_DAYS));
  const scope = { schoolId, createTime_begin: period.from, createTime_end: period.to };
  const reading = useRead(leads.funnel, scope);
  const { current } = reading;

  const presets = {
    '最近 30 天': lastDays(30),
    '最近 90 天': lastDays(FUNNEL_DAYS),
    ...periodsAround(today),
  };

  return (
    <Card size="small">
      <div className="toolbar">
        <CampusSwitch allowClear placeholder="全部校区" value={schoolId} onChange={setSchoolId} />
        <PeriodPicker label="登记" presets={presets} value={period} onChange={setPeriod} />
        <Hint>这段时间登记的意向学员，如今走到了哪一步。点数字看名单</Hint>
      </div>
      <ol className="funnel">
        {STAGES.map((stage) => (
          <li key={stage}>
            <Hint>{funnelStages[stage]}</Hint>
            <strong>
              {current ? (
                <Figure count={current.total[stage]} filters={{ ...scope, stage }} />
              ) : (
                NOTHING
              )}
            </strong>
            <Progress
              size="small"
              status="normal"
              aria-label={`${funnelStages[stage]}占比`}
              percent={current && percentOf(current.total, stage)}
            />
          </li>
        ))}
      </ol>
      <Tabs
        items={GROUPINGS.map((grouping) => ({
          key: grouping.key,
          label: `按${grouping.label}`,
          children: (
            <DataTable
              source={{ ...reading, rows: current?.[grouping.key] ?? [] }}
              columns={columnsOf(grouping, scope)}
              whenEmpty="这段时间没有登记意向学员，请换个日期范围"
            />
          ),
        }))}
      />
    </Card>
  );
}
