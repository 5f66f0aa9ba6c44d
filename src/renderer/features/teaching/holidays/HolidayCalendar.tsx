import { Alert, Badge, Button, Card, Flex, Tabs, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { dayKinds, holidayNotices, holidays, type CalendarYear } from '@shared/teaching';
import { paths } from '@base/addresses/paths';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { CampusSwitch, useCan, useMayCall } from '@kit/controls';
import { Hint, Loaded, RecordLink } from '@kit/display';
import { useToday } from '@kit/hooks';
import { ClosedLessons } from './ClosedLessons';
import { DayDialog } from './DayDialog';
import { Month } from './Month';
import { NoticeActions } from './NoticeActions';
import './holidays.css';

const MONTHS = Array.from({ length: 12 }, (_, index) => `${index + 1}`.padStart(2, '0'));

export default function HolidayCalendar(): ReactNode {
  const [query] = useSearchParams();
  const canEdit = useCan(holidays.set.access);
  const { data } = useRead(holidays.lessons, { ...useSession().campusFilter, pageSize: 1 });
  const lessonsLabel = (
    <>
      排在停课日的课 <Badge size="small" count={data?.total} overflowCount={9999} />
    </>
  );
  return (
    <Card size="small">
      <Tabs
        size="small"
        defaultActiveKey={query.get('view') === 'lessons' ? 'lessons' : 'year'}
        tabBarExtraContent={
          <Hint>整期排课和顺延会跳过放假和调休上学的日子{canEdit && '；点日期可以修改'}</Hint>
        }
        items={[
          { key: 'year', label: '全年', children: <SchoolYear /> },
          { key: 'lessons', label: lessonsLabel, children: <ClosedLessons /> },
        ]}
      />
    </Card>
  );
}

function SchoolYear(): ReactNode {
  const { campuses, campusId } = useSession();
  const today = useToday();
  const [schoolId, setSchoolId] = useState(campusId ?? campuses[0]?.id ?? '');
  const [year, setYear] = useState(Number(today.slice(0, 4)));
  const [picked, setPicked] = useState<string>();
  const canEdit = useCan(holidays.set.access);
  const mayEnterNotice = useMayCall(holidayNotices.save);
  const reading = useRead(holidays.year, { schoolId, year });

  return (
    <>
      <div className="toolbar">
        <CampusSwitch style={{ width: 140 }} value={schoolId} onChange={setSchoolId} />
        <Button onClick={() => setYear(year - 1)}>上一年</Button>
        <Typography.Text strong>{year} 年</Typography.Text>
        <Button onClick={() => setYear(year + 1)}>下一年</Button>
        <div className="toolbar-actions">
          {Object.entries(dayKinds).map(([kind, label]) => (
            <span key={kind} className={`school-day ${kind}`}>
              {label}
            </span>
          ))}
          {mayEnterNotice && <NoticeActions key={year} year={year} />}
        </div>
      </div>
      <Loaded reading={{ ...reading, data: reading.current }}>
        {({ days, warnings, affected }) => (
          <div className="stack">
            {warnings.map((warning) => (
              <Alert key={warning} showIcon type="warning" title={warning} />
            ))}
            {affected.length > 0 && <Affected lessons={affected} />}
            <div className="school-year">
              {MONTHS.map((month) => (
                <Month
                  key={month}
                  month={`${year}-${month}`}
                  marked={days}
                  today={today}
                  onPick={canEdit ? setPicked : undefined}
                />
              ))}
            </div>
            {picked && (
              <DayDialog
                schoolId={schoolId}
                day={picked}
                entry={days.find(({ day }) => day === picked)}
                onClose={() => setPicked(undefined)}
              />
            )}
          </div>
        )}
      </Loaded>
    </>
  );
}

function Affected({ lessons }: { lessons: CalendarYear['affected'] }): ReactNode {
  const links = (
    <Flex wrap gap="0 16px" style={{ maxHeight: 66, overflowY: 'auto' }}>
      这些课排在停课日，需要时请顺延或改期：
      {lessons.map(({ day, clazzId, clazzName }) => (
        <span key={day + clazzId}>
          {day.slice(5)}{' '}
          <RecordLink access="clazz:schedule" to={paths.classSchedule(clazzId)}>
            {clazzName}
          </RecordLink>
        </span>
      ))}
    </Flex>
  );
  return <Alert showIcon type="info" title={links} />;
}
