import { Alert, Flex, Radio, Select, Tag } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  scheduling,
  terms,
  type Availability,
  type Resource,
  type ScheduledLesson,
} from '@shared/teaching';
import { useRead } from '@kit/api';
import { Field } from '@kit/form';
import { whenOf } from '../classes/lesson-names';
import { ScheduleDialog } from './ScheduleDialog';
import { ClashLines, StandInField } from './parts';

export const resources = {
  teacher: { label: '教师', field: '任课教师', call: 'setTeacher' },
  classroom: { label: '教室', field: '教室', call: 'setClassroom' },
} as const;

interface Props {
  classId: string;
  resource: Resource;
  /** Without one, the change is to every remaining lesson. */
  lesson?: ScheduledLesson;
}

export function ResourceDialog({ classId, resource, lesson }: Props): ReactNode {
  const { label, field, call } = resources[resource];
  const [isSingle, setIsSingle] = useState(lesson !== undefined);
  const scope = { classId, id: lesson?.id };
  const { current, failure } = useRead(terms.availability, { ...scope, resource, isSingle });
  const options = current?.map((choice) => ({ ...choice, disabled: choice.isTooSmall }));

  return (
    <ScheduleDialog
      title={
        lesson ? `更换${label}：第 ${lesson.number} 节 ${whenOf(lesson)}` : terms[call].summary
      }
      width={560}
      endpoint={isSingle ? scheduling[call] : terms[call]}
      initialValues={{ ...scope, isStandIn: true }}
    >
      {lesson?.isClash && (
        <Alert
          type="error"
          style={{ marginBottom: 12 }}
          title={<ClashLines clashes={lesson.clashes} />}
        />
      )}
      {lesson && (
        <Radio.Group
          style={{ marginBottom: 12 }}
          value={isSingle}
          onChange={({ target }) => setIsSingle(target.value === true)}
          options={[
            { value: true, label: '只换这一节' },
            { value: false, label: '这一节及之后的课节' },
          ]}
        />
      )}
      <Field name={`${resource}Id`} label={field} required>
        <Select<string, Availability>
          placeholder={`空闲的${label}排在前面`}
          showSearch={{ optionFilterProp: 'text' }}
          fieldNames={{ label: 'text' }}
          options={options}
          optionRender={({ data }) => <Choice {...data} />}
          notFoundContent={failure?.message ?? (current ? `该校区没有这样的${label}` : '正在查找…')}
        />
      </Field>
      {isSingle && resource === 'teacher' && <StandInField />}
    </ScheduleDialog>
  );
}

function Choice({ text, capacity, isTooSmall, busyCount, awayCount }: Availability): ReactNode {
  const hindrance = [
    busyCount > 0 && `${busyCount} 节冲突`,
    awayCount > 0 && `${awayCount} 节请假或不在可上课时间`,
  ]
    .filter(Boolean)
    .join('，');
  return (
    <Flex justify="space-between">
      {capacity === null ? text : `${text}（${capacity} 人）`}
      {isTooSmall ? (
        <Tag>坐不下</Tag>
      ) : (
        <Tag color={hindrance ? 'error' : 'success'}>{hindrance || '空闲'}</Tag>
      )}
    </Flex>
  );
}
