import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { addDays } from '@shared/platform';
import { terms, type Class } from '@shared/teaching';
import { paths } from '@base/addresses/paths';
import { DateInput, TickBox, useCan } from '@kit/controls';
import { Field } from '@kit/form';
import { useToday } from '@kit/hooks';
import { weeklyTimeOf } from '../../classes/parts';
import { ScheduleDialog } from '../ScheduleDialog';

export function CopyClassDialog({ source }: { source: Class }): ReactNode {
  const navigate = useNavigate();
  const today = useToday();
  const canSchedule = useCan('clazz:schedule');
  const canEnrol = useCan('clazz:signUp');
  const withLessons = canSchedule && Boolean(source.goCourseWeekTime && source.goCourseBeginTime);
  const startClassTime =
    source.startClassEndTime < today ? today : addDays(source.startClassEndTime, 1);

  return (
    <ScheduleDialog
      title={`把“${source.className}”复制到下一期`}
      width={600}
      columns={2}
      endpoint={terms.copy}
      initialValues={{
        classId: source.id,
        className: `${source.className}（续）`,
        startClassTime,
        withLessons,
      }}
      onSaved={({ id, count }) =>
        void navigate(count > 0 ? paths.classSchedule(id) : paths.class(id))
      }
    >
      <Field name="className" label="新班级名称" required />
      <Field name="startClassTime" label="开课日期" required as={DateInput} />
      {withLessons && (
        <Field name="withLessons" span="wide">
          <TickBox>同时排课：{weeklyTimeOf(source)}，跳过节假日和调休日</TickBox>
        </Field>
      )}
      {canEnrol && source.studentNumber > 0 && (
        <Field name="withStudents" span="wide">
          <TickBox>带上在读的 {source.studentNumber} 名学员（只占名额，学费另行收取）</TickBox>
        </Field>
      )}
    </ScheduleDialog>
  );
}
