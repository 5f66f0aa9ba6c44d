import { Card, Empty, theme } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Bar, BarChart, LabelList, XAxis, YAxis } from 'recharts';
import { FUNNEL_DAYS, funnelStages, STAGES } from '@shared/desk';
import { home, type CampusFigures } from '@shared/overview';
import { paths } from '@base/addresses/paths';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { countColumn, DataTable, moneyColumn, type Column } from '@kit/list';

const HEIGHT_PX = 190;
const compact = new Intl.NumberFormat('zh-CN', { notation: 'compact', maximumFractionDigits: 1 });

interface ChartProps {
  title: string;
  to: string;
  bars: { label: string; value: number }[];
  /** Bars run across, for labels too long to stand under them. */
  isAcross?: boolean;
}

function Chart({ title, to, bars, isAcross }: ChartProps): ReactNode {
  const { colorPrimary, colorText, colorBorder } = theme.useToken().token;
  const labelAxis = {
    type: 'category',
    dataKey: 'label',
    interval: 0,
    tickLine: false,
    stroke: colorBorder,
    tick: { fill: colorText, fontSize: 12 },
  } as const;
  const valueAxis = { type: 'number', hide: true } as const;
  return (
    <Card size="small" className="home-chart" title={title} extra={<Link to={to}>明细</Link>}>
      {bars.every(({ value }) => value === 0) ? (
        <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description="还没有数据" />
      ) : (
        <div
          role="img"
          aria-label={`${title}：${bars.map(({ label, value }) => `${label} ${value}`).join('，')}`}
        >
          <BarChart
            responsive
            accessibilityLayer={false}
            width="100%"
            height={HEIGHT_PX}
            data={bars}
            layout={isAcross ? 'vertical' : 'horizontal'}
            margin={isAcross ? { right: 36 } : { top: 20 }}
          >
            <XAxis {...(isAcross ? valueAxis : labelAxis)} />
            <YAxis {...(isAcross ? labelAxis : valueAxis)} width={68} />
            <Bar
              dataKey="value"
              fill={colorPrimary}
              maxBarSize={32}
              minPointSize={1}
              isAnimationActive={false}
            >
              <LabelList
                dataKey="value"
                position={isAcross ? 'right' : 'top'}
                fill={colorText}
                fontSize={12}
                formatter={(value) => compact.format(Number(value))}
              />
            </Bar>
          </BarChart>
        </div>
      )}
    </Card>
  );
}

const campusColumns: Column<CampusFigures>[] = [
  { field: 'schoolName', title: '校区', width: 120 },
  countColumn('students', '在读学员'),
  countColumn('enrolments', '新报名'),
  moneyColumn('netAmount', '净收款'),
  moneyColumn('refundedAmount', '退费'),
  moneyColumn('usedAmount', '课消'),
  moneyColumn('closingAmount', '预收余额'),
];

const monthName = (month: string): string => `${Number(month.slice(5))}月`;

export default function Charts(): ReactNode {
  const { data, ...reading } = useRead(home.trends, { schoolId: useSession().campusId });
  if (!data) return null;
  const { income, enrolments, funnel, campuses } = data;
  return (
    <>
      <div className="home-row">
        {income && (
          <Chart
            title="净收款（元）"
            to={paths.financeReport}
            bars={income.map(({ month, netAmount }) => ({
              label: monthName(month),
              value: netAmount,
            }))}
          />
        )}
        {enrolments && (
          <Chart
            title="新报名（人次）"
            to={paths.classList}
            bars={enrolments.map(({ month, count }) => ({ label: monthName(month), value: count }))}
          />
        )}
        {funnel && (
          <Chart
            isAcross
            title={`近 ${FUNNEL_DAYS} 天招生漏斗`}
            to={paths.funnel}
            bars={STAGES.map((stage) => ({ label: funnelStages[stage], value: funnel[stage] }))}
          />
        )}
      </div>
      {campuses && campuses.length > 1 && (
        <Card
          size="small"
          title="各校区本月"
          extra={<Link to={paths.financeReport}>财务报表</Link>}
        >
          <DataTable
            source={{ ...reading, rows: campuses }}
            columns={campusColumns}
            pagination={campuses.length > 10 && { size: 'small' }}
            whenEmpty="还没有校区"
          />
        </Card>
      )}
    </>
  );
}
