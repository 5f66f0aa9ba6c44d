import { Alert, Form } from 'antd';
import type { ReactNode } from 'react';
import { addDays, labels } from '@shared/platform';
import { TermPattern, terms, type Class } from '@shared/teaching';
import { useRead } from '@kit/api';
import { dayWithWeekday } from '@kit/calendar';
import { CodeBoxes, DateInput, TickBox, TimeInput, useCan } from '@kit/controls';
import { Field, joined } from '@kit/form';
import { useToday } from '@kit/hooks';
import { ScheduleDialog } from '../ScheduleDialog';
import { clashColumn, Forecast, summaryOfTerm } from './Forecast';

export function GenerateDialog({ target }: { target: Class }): ReactNode {
  const today = useToday();
  const canBackfill = useCan('clazz:backfill');
  const { id: classId, goCourseWeekTime, goCourseBeginTime, goCourseEndTime } = target;
  // Where a term is under way, what is missing from it is usually made up at its end.
  const from =
    target.heldLessonCount > 0 ? addDays(target.startClassEndTime, 1) : target.startClassTime;
  const startDate = from < today ? today : from;

  return (
    <ScheduleDialog
      title={`整期排课：还有 ${target.lessonCount - target.scheduledLessonCount} 节未排`}
      width={860}
      columns={4}
      submitText="生成"
      endpoint={terms.generate}
      initialValues={{ classId, startDate, goCourseWeekTime, goCourseBeginTime, goCourseEndTime }}
    >
      <Field name="startDate" label="从哪天起" required as={DateInput} />
      <Field name="goCourseBeginTime" label="上课时间" required as={TimeInput} />
      <Field name="goCourseEndTime" label="下课时间" required as={TimeInput} />
      <Field name="ignoresHolidays" label="节假日和调休日">
        <TickBox>照常上课</TickBox>
      </Field>
      <div style={{ gridColumn: 'span 3' }}>
        <Field name="goCourseWeekTime" label="每周上课日" required {...joined(Number)}>
          <CodeBoxes known={labels.weekday} />
        </Field>
      </div>
      {canBackfill && <BackfillField usual={startDate} earliest={from} />}
      <div className="wide" style={{ marginBottom: 12 }}>
        <Preview />
      </div>
    </ScheduleDialog>
  );
}

/** Ticking it goes back to the class's own first day, unless another day was typed. */
function BackfillField({ usual, earliest }: Record<'usual' | 'earliest', string>): ReactNode {
  const form = Form.useFormInstance();
  function moveStart(isTicked: boolean): void {
    const [before, after] = isTicked ? [usual, earliest] : [earliest, usual];
    if (form.getFieldValue('startDate') === before) form.setFieldValue('startDate', after);
  }
  return (
    <Field name="isBackfill" label="早于今天的课">
      <TickBox onChange={moveStart}>一并补录</TickBox>
    </Field>
  );
}

function Preview(): ReactNode {
  const values = Form.useWatch((all: object) => all, { preserve: true });
  const { data: pattern } = TermPattern.safeParse(values);
  const reading = useRead(terms.preview, pattern ?? null, { quiet: true });
  if (!pattern) return <Alert type="info" title="填好日期、时间和每周上课日，这里会列出每一节课" />;

  return (
    <Forecast
      reading={reading}
      summaryOf={summaryOfTerm}
      height={170}
      rowKey="number"
      columns={[
        { dataIndex: 'number', title: '节次', width: 56 },
        { dataIndex: 'lessonTitle', title: '课节名称', width: 150, ellipsis: true },
        { dataIndex: 'startDate', title: '上课日期', width: 140, render: dayWithWeekday },
        clashColumn,
      ]}
    />
  );
}
