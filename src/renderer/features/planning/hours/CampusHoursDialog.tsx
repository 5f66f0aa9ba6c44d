import type { ReactNode } from 'react';
import { campusHours } from '@shared/planning';
import { useRead } from '@kit/api';
import { Field, SettingsDialog } from '@kit/form';
import { OpeningsInput } from './OpeningsInput';

export function CampusHoursDialog({ schoolId }: { schoolId: string }): ReactNode {
  const { current } = useRead(campusHours.get, { schoolId });
  return (
    current && (
      <SettingsDialog
        title="校区开放时间"
        width={560}
        endpoint={campusHours.save}
        stored={current}
        recordId={schoolId}
        toInput={({ openings }) => ({ schoolId, openings })}
      >
        <Field name="openings" label="每周可以排课的时段" as={OpeningsInput} />
      </SettingsDialog>
    )
  );
}
