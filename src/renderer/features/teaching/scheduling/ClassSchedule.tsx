import { Card, Segmented, Tabs, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { limits } from '@shared/platform';
import { classes, scheduling, type Class } from '@shared/teaching';
import { paths, withQuery } from '@base/addresses/paths';
import { useRead } from '@kit/api';
import { BackButton, SearchSelect } from '@kit/controls';
import { Hint, Loaded, Note } from '@kit/display';
import { useTabTitle } from '@kit/page';
import { ClassLink, ClassStateTag, useClassId, weeklyTimeOf } from '../classes/parts';
import { ResourceTools, TimeTools } from './StepTools';
import { FinishedList, ScheduledList, UnscheduledList, type Step } from './lists';
import { ClashText } from './parts';

const steps: { key: Step; label: string; path: string }[] = [
  { key: 'time', label: '1 设置上课时间', path: '/classScheduleLessonDate' },
  { key: 'classroom', label: '2 选择教室', path: '/classScheduleClassroom' },
  { key: 'teacher', label: '3 选择教师', path: '/classScheduleTeacher' },
];

export default function ClassSchedule(): ReactNode {
  const id = useClassId();
  const reading = useRead(classes.get, id ? { id } : null);
  if (!id) return <ClassPrompt />;
  return <Loaded reading={reading}>{(target) => <Steps target={target} />}</Loaded>;
}

/** For an address that names no class. */
function ClassPrompt(): ReactNode {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  return (
    <Card size="small" title="给哪个班级排课？">
      <SearchSelect
        aria-label="班级"
        placeholder="班级名称或拼音"
        style={{ width: 320 }}
        endpoint={classes.list}
        toInput={(keyword) => ({ keyword, pageSize: limits.selectOptions })}
        toChoices={({ records }) =>
          records.map((row) => ({ value: row.id, label: `${row.className}（${row.schoolName}）` }))
        }
        onPick={({ value }) => void navigate(withQuery(pathname, { clazzId: value }))}
      />
    </Card>
  );
}

type ListName = 'scheduled' | 'unscheduled' | 'finished';

function Steps({ target }: { target: Class }): ReactNode {
  const { pathname } = useLocation();
  const [step, setStep] = useState(steps.find(({ path }) => path === pathname)?.key ?? 'time');
  const [chosenList, setChosenList] = useState<ListName>();
  useTabTitle(`排课：${target.className}`);

  const { scheduledLessonCount: scheduled, heldLessonCount: held, lessonCount } = target;
  // A class that is being scheduled from its timetable stays on the lessons that are left.
  const isApplying = target.courseTableId !== null && scheduled < lessonCount;
  const startsUnscheduled = step === 'time' && (scheduled === 0 || isApplying);
  const list = chosenList ?? (startsUnscheduled ? 'unscheduled' : 'scheduled');
  const facts = [
    target.schoolName,
    weeklyTimeOf(target),
    `${target.startClassTime} 至 ${target.startClassEndTime}`,
  ];

  return (
    <Card size="small">
      <div className="toolbar" style={{ marginBottom: 0 }}>
        <BackButton to={paths.classList}>返回班级列表</BackButton>
        <Typography.Title level={4} style={{ margin: '0 4px' }}>
          <ClassLink {...target} />
        </Typography.Title>
        <ClassStateTag {...target} />
        <Hint>{facts.filter(Boolean).join('　')}</Hint>
      </div>
      <Tabs
        activeKey={step}
        items={steps.map(({ key, label }) => ({ key, label }))}
        onChange={(key) => {
          setStep(key as Step);
          setChosenList(undefined);
        }}
      />
      <ClashAlert classId={target.id} />
      <div className="toolbar">
        <Segmented<ListName>
          value={list}
          onChange={setChosenList}
          options={[
            { value: 'scheduled', label: `已排 ${scheduled}` },
            { value: 'unscheduled', label: `未排 ${lessonCount - scheduled}` },
            { value: 'finished', label: `已上完 ${held}` },
          ]}
        />
        <div className="toolbar-actions">
          {step === 'time' ? (
            <TimeTools target={target} />
          ) : (
            <ResourceTools target={target} resource={step} />
          )}
        </div>
      </div>
      {list === 'scheduled' && <ScheduledList target={target} step={step} />}
      {list === 'unscheduled' && <UnscheduledList target={target} />}
      {list === 'finished' && <FinishedList target={target} />}
    </Card>
  );
}

function ClashAlert({ classId }: { classId: string }): ReactNode {
  const { data: clashes = [] } = useRead(scheduling.clashes, { classId });
  if (clashes.length === 0) return null;
  const lines = clashes.map((clash, index) => (
    <div key={index}>
      第 {clash.number} 节 <ClashText clash={clash} />
    </div>
  ));
  return (
    <Note type="error" title={<div style={{ maxHeight: 66, overflowY: 'auto' }}>{lines}</div>} />
  );
}
