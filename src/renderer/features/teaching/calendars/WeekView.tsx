import { PrinterOutlined } from '@ant-design/icons';
import { Card, Segmented, Select } from 'antd';
import { lazy, useState, type ReactNode } from 'react';
import { dateOf } from '@shared/platform';
import { calendars, weekAround } from '@shared/teaching';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { CampusSwitch, DialogButton } from '@kit/controls';
import { Failed } from '@kit/display';
import LessonCalendar from './LessonCalendar';

const WeekPrint = lazy(() => import('./WeekPrint'));

const SUBJECTS = {
  teacherId: {
    label: '教师',
    options: 'teachers',
    other: 'classroomName',
    whenNone: '该校区还没有教师',
  },
  classroomId: {
    label: '教室',
    options: 'classrooms',
    other: 'teacherName',
    whenNone: '该校区还没有教室',
  },
} as const;
type By = keyof typeof SUBJECTS;

export default function WeekView(): ReactNode {
  const { user, campuses, campusId } = useSession();
  const [schoolId, setSchoolId] = useState(campusId ?? campuses[0]?.id);
  const [by, setBy] = useState<By>('teacherId');
  const [chosen, setChosen] = useState<Partial<Record<By, string>>>({ teacherId: user.id });
  const [startDate, setStartDate] = useState(() => weekAround(dateOf(Date.now())).first);

  const { label, other, whenNone } = SUBJECTS[by];
  const offered = useRead(calendars.weekOptions, schoolId ? { schoolId } : null);
  const options = offered.current?.[SUBJECTS[by].options];
  const subject = options?.find(({ value }) => value === chosen[by]) ?? options?.[0];
  const week = useRead(calendars.week, subject ? { startDate, [by]: subject.value } : null);
  const lessons = subject && week.current;
  const failed = [offered, week].find(({ failure, current }) => failure && !current);
  if (failed?.failure) return <Failed failure={failed.failure} onRetry={failed.refetch} />;

  return (
    <Card size="small">
      <LessonCalendar
        lessons={lessons ?? []}
        spans={['week']}
        describe={(lesson) => lesson[other]}
        note={options?.length === 0 ? whenNone : lessons?.length === 0 && '这一周没有课'}
        day={startDate}
        onDay={setStartDate}
      >
        <CampusSwitch value={schoolId} onChange={setSchoolId} />
        <Segmented<By>
          value={by}
          options={[
            { value: 'teacherId', label: '按教师' },
            { value: 'classroomId', label: '按教室' },
          ]}
          onChange={setBy}
        />
        <Select
          aria-label={label}
          style={{ width: 120 }}
          showSearch={{ optionFilterProp: 'label' }}
          popupMatchSelectWidth={false}
          loading={offered.isFetching || week.isFetching}
          value={subject?.value}
          options={options?.map(({ value, text }) => ({ value, label: text }))}
          onChange={(id) => setChosen({ ...chosen, [by]: id })}
        />
        <DialogButton
          icon={<PrinterOutlined />}
          disabled={!lessons}
          dialog={(close) =>
            lessons && (
              <WeekPrint
                name={subject.text}
                startDate={startDate}
                lessons={lessons}
                other={other}
                onClose={close}
              />
            )
          }
        >
          打印
        </DialogButton>
      </LessonCalendar>
    </Card>
  );
}
