import { Card, Typography } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatYuan } from '@shared/platform';
import type { Work } from '@shared/overview';
import { paths, withQuery } from '@base/addresses/paths';
import { useSession } from '@base/login/session';

export function Tasks({ work }: { work: Work }): ReactNode {
  const { campusId } = useSession();
  const { arrears } = work;
  const tasks: [label: string, count: number | null | undefined, to: string][] = [
    [
      '待处理的家长申请',
      work.familyRequests,
      withQuery(paths.familyRequests, { status: 'pending' }),
    ],
    ['漏点名的课', work.uncalledRolls, withQuery(paths.rollCallList, { pending: '1' })],
    ['排在停课日的课', work.lessonsOnClosedDays, withQuery(paths.holidays, { view: 'lessons' })],
    ['教师请假、还没人代的课', work.lessonsInLeave || null, paths.teacherTimes],
    ['待批改的作业与考试', work.papersToMark, paths.marking],
    ['待联系的在线咨询', work.enquiries || null, withQuery(paths.enquiries, { waiting: '1' })],
    [
      '该跟进的意向学员',
      work.followUps,
      withQuery(paths.leadList, { due: '1', ...(campusId && { schoolId: campusId }) }),
    ],
    [
      arrears?.amount ? `欠费 ${formatYuan(arrears.amount)} 元` : '欠费',
      arrears?.count,
      paths.arrears,
    ],
    ['待续费的学员', work.renewals, paths.lowBalances],
    ['快用完、到期的课包和卡', work.packRenewals, withQuery(paths.lowBalances, { view: 'packs' })],
    ['家长已答复、待处理的续班', work.renewalAnswers || null, paths.termRenewals],
    ['有空位、该联系候补的班', work.classesToFill || null, paths.termRenewals],
    ['待审批的退费', work.refundsToApprove, paths.refundRequests],
    ['已批准、待退款', work.refundsToPay, paths.refundRequests],
    [
      '待审批的其他收支',
      work.expensesToApprove || null,
      withQuery(paths.expenses, { state: 'pending' }),
    ],
    ['待开的发票', work.invoicesToIssue || null, withQuery(paths.invoices, { state: 'asked' })],
    [
      '没能入账的离线记录',
      work.heldEntries || null,
      withQuery(paths.offlineEntries, { state: 'held' }),
    ],
    [
      '要处理的扫码收退款',
      work.codeTrades || null,
      withQuery(paths.codeTrades, { unsettled: '1' }),
    ],
    ['还没日结的日子', work.openDays, paths.dayClose],
  ];
  const own = tasks.filter(([, count]) => typeof count === 'number');
  return (
    own.length > 0 && (
      <Card size="small" title="待办" className="home-tasks">
        <ul>
          {own.map(([label, count, to]) => (
            <li key={label}>
              <Link to={to}>
                {label}
                <Typography.Text strong={Boolean(count)} type={count ? undefined : 'secondary'}>
                  {count}
                </Typography.Text>
              </Link>
            </li>
          ))}
        </ul>
      </Card>
    )
  );
}
