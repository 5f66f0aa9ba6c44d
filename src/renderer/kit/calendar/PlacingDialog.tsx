import type { ReactNode } from 'react';
import type { Endpoint } from '@shared/platform';
import { DateInput, NumberInput } from '../controls/inputs/typed-inputs';
import { Field } from '../form/CommandForm';
import { SettingsDialog } from '../form/SettingsDialog';
import type { PlannedLesson } from './use-plan';

interface Props {
  lesson: PlannedLesson;
  withTime: boolean;
  endpoint: Endpoint;
  scope: object;
  onClose: () => void;
}

/** What a drag does, by keyboard. */
export function PlacingDialog({ lesson, withTime, endpoint, scope, onClose }: Props): ReactNode {
  const { id = null, lessonId, label, startDate, lessonDuration, beginTime } = lesson;
  const [startHour, startMinute] = (withTime && beginTime?.split(':')) || [];
  return (
    <SettingsDialog
      title={label}
      width={440}
      columns={2}
      endpoint={endpoint}
      recordId={id}
      stored={{ startDate, lessonDuration, startHour, startMinute }}
      merging={{ parts: [['startHour', 'startMinute']] }}
      toInput={(values) => ({ ...values, ...scope, lessonId })}
      onClose={onClose}
    >
      <Field name="startDate" label="上课日期" required as={DateInput} />
      <Field name="lessonDuration" label="时长" as={NumberInput} suffix="分钟" />
      {withTime && (
        <>
          <Field name="startHour" label="时" required>
            <NumberInput data-focus-first />
          </Field>
          <Field name="startMinute" label="分钟" required as={NumberInput} />
        </>
      )}
    </SettingsDialog>
  );
}
