import type { ReactNode } from 'react';
import { CampusSelect, type ChoiceProps } from '../../controls/inputs/selects';
import { Field } from '../CommandForm';
import { StoredName } from './StoredName';

/** A record's campus. `RecordDialog` starts it at the current one and insists on a choice. */
export function CampusField(select: ChoiceProps): ReactNode {
  return (
    <Field name="schoolId" label="校区" required>
      <CampusSelect known={<StoredName<{ schoolName: string }> field="schoolName" />} {...select} />
    </Field>
  );
}
