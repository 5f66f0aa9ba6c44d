import { PayCircleOutlined, SearchOutlined } from '@ant-design/icons';
import { Card, Col, Row, Statistic, Steps, Typography } from 'antd';
import { lazy, Suspense, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import {
  formatFen,
  formatYuan,
  labelOf,
  labels,
  sum,
  toFen,
  weekdayOf,
  type ResultOf,
} from '@shared/platform';
import { home } from '@shared/overview';
import { paths } from '@base/addresses/paths';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { PageButton, useCan } from '@kit/controls';
import { Hint, Loaded } from '@kit/display';
import { BackupWarning } from '@features/admin';
import { PayMethodName, RecentCharges } from '@features/money';
import { OpenExams } from '@features/exams';
import { Tasks } from './Tasks';
import { TodaysLessons } from './TodaysLessons';
import './home.css';

// The chart library is large, and comes after the day's work is on screen.
const Charts = lazy(() => import('./Charts'));

type Summary = ResultOf<typeof home.summary>;

export default function Home(): ReactNode {
  const { organisationName, campusId, campuses } = useSession();
  const canSeeCharges = useCan('charge:list');
  const canSeeTrends = useCan(['student:list', 'report:finance', 'lead:funnel']);
  const reading = useRead(home.summary, { schoolId: campusId });
  const scope = campuses.find(({ id }) => id === campusId)?.departName ?? '全部校区';

  return (
    <Loaded reading={reading}>
      {(summary) => (
        <div className="stack">
          <BackupWarning />
          <Card size="small">
            <div className="toolbar" style={{ margin: 4 }}>
              <div>
                <Typography.Title level={4} style={{ margin: 0 }}>
                  {organisationName}
                </Typography.Title>
                <Hint>
                  {scope} · {summary.today} {labelOf(labels.weekday, weekdayOf(summary.today))}
                </Hint>
              </div>
              <div className="toolbar-actions">
                <PageButton
                  size="large"
                  access="student:list"
                  icon={<SearchOutlined />}
                  to={paths.studentList}
                >
                  找学员
                </PageButton>
                <PageButton
                  size="large"
                  type="primary"
                  access="charge:add"
                  icon={<PayCircleOutlined />}
                  to={paths.signUp()}
                >
                  报名缴费
                </PageButton>
              </div>
            </div>
          </Card>
          <FirstSteps {...summary} />
          <Figures {...summary} />
          <Today />
          <OpenExams />
          <Suspense>{canSeeTrends && <Charts />}</Suspense>
          {canSeeCharges && <RecentCharges />}
        </div>
      )}
    </Loaded>
  );
}

function Today(): ReactNode {
  const reading = useRead(home.work, { schoolId: useSession().campusId });
  return (
    <Loaded reading={reading}>
      {(work) => (
        <div className="home-row">
          <Tasks work={work} />
          {work.lessons && (
            <TodaysLessons reading={reading} lessons={work.lessons} total={work.lessonCount ?? 0} />
          )}
        </div>
      )}
    </Loaded>
  );
}

function FirstSteps({ courseCount, openClassCount, studentCount }: Summary): ReactNode {
  const current = [courseCount, openClassCount, studentCount].findIndex((count) => count === 0);
  if (!useCan('course:add') || current < 0) return null;
  const items = [
    { title: <Link to={paths.courseList}>新增课程</Link>, content: '定好课节数和单价' },
    { title: <Link to={paths.classList}>开一个班</Link>, content: '定好日期和满班人数' },
    { title: <Link to={paths.signUp()}>为第一位学员报名</Link>, content: '收费并打印收据' },
  ];
  const moveIn = (
    <PageButton type="primary" size="small" access="move:in" to={paths.moveIn}>
      已有学员？从旧系统或表格迁入
    </PageButton>
  );
  return (
    <Card size="small" title="三步开始收费" extra={moveIn}>
      <Steps current={current} items={items} />
    </Card>
  );
}

function Figures({ studentCount, openClassCount, takenToday }: Summary): ReactNode {
  const byMethod = takenToday?.map(({ payMethod, amount }) => (
    <span key={payMethod} className="home-method">
      <PayMethodName payMethod={payMethod} /> {formatYuan(amount)}
    </span>
  ));
  const figures = [
    takenToday && {
      title: '今日实收（元）',
      value: formatFen(sum(takenToday.map(({ amount }) => toFen(amount)))),
      note: takenToday.length > 0 ? byMethod : '今天还没有收费',
      to: paths.chargeList,
    },
    studentCount !== null && {
      title: '学员',
      value: studentCount,
      note: '查看学员名单',
      to: paths.studentList,
    },
    openClassCount !== null && {
      title: '未结课的班级',
      value: openClassCount,
      note: '查看班级和名额',
      to: paths.classList,
    },
  ];
  return (
    <Row gutter={[12, 12]}>
      {figures.map(
        (figure) =>
          figure && (
            <Col key={figure.title} flex="1 1 260px">
              <Link to={figure.to}>
                <Card size="small" hoverable style={{ height: '100%' }}>
                  <Statistic
                    title={figure.title}
                    value={figure.value}
                    formatter={() => figure.value}
                  />
                  <Hint>{figure.note}</Hint>
                </Card>
              </Link>
            </Col>
          ),
      )}
    </Row>
  );
}
