import { Select } from 'antd';
import type { ReactNode } from 'react';
import { board, type BoardLesson, type BoardWeek } from '@shared/planning';
import { paths } from '@base/addresses/paths';
import { DateInput, TickBox, TimeInput } from '@kit/controls';
import { Note, RecordLink, useClose } from '@kit/display';
import { Field, FormDialog } from '@kit/form';

interface Props {
  lesson: BoardLesson;
  week: BoardWeek;
  withRest: boolean;
  onMoved: (lesson: BoardLesson, moveId: string) => void;
}

const CHOICE = { fieldNames: { label: 'text' }, showSearch: { optionFilterProp: 'text' } };

/** For what a drag cannot do: another week, or the room and the teacher at once. */
export function MoveDialog({ lesson, week, withRest, onMoved }: Props): ReactNode {
  const { id, version, startDate, beginTime, teacherId, classroomId, troubles } = lesson;
  const close = useClose();
  return (
    <FormDialog
      title={`调课：${lesson.clazzName} 第 ${lesson.number} 节`}
      width={520}
      columns={2}
      endpoint={board.move}
      initialValues={{ id, version, startDate, beginTime, teacherId, classroomId, withRest }}
      onDone={({ moveId }) => {
        onMoved(lesson, moveId);
        close();
      }}
    >
      {troubles.length > 0 && <Note type="error" title={troubles.join('；')} />}
      <Field name="startDate" label="上课日期" required as={DateInput} />
      <Field
        name="beginTime"
        label={`上课时间（${lesson.lessonDuration} 分钟）`}
        required
        as={TimeInput}
      />
      <Field name="teacherId" label="任课教师">
        <Select
          {...CHOICE}
          options={week.teachers.map(({ value, text }) => ({ value, text }))}
          labelRender={({ label }) => label ?? lesson.teacherName}
        />
      </Field>
      <Field name="classroomId" label="教室">
        <Select
          {...CHOICE}
          options={week.rooms.map(({ value, text, capacity }) => ({
            value,
            text: `${text}（${capacity} 人）`,
          }))}
        />
      </Field>
      <Field name="withRest">
        <TickBox>连同之后每周的这节课</TickBox>
      </Field>
      <RecordLink access={board.move.access} to={paths.classSchedule(lesson.clazzId)}>
        查看这个班的全部课节
      </RecordLink>
    </FormDialog>
  );
}
