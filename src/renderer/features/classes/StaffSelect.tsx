import type { ReactNode } from 'react';
import { organisation } from '@shared/contract/organisation';
import type { Duty } from '@shared/labels';
import { SearchSelect } from '../../kit/inputs/SearchSelect';
import type { ChoiceProps } from '../../kit/inputs/selects';

interface Props extends Omit<ChoiceProps, 'value' | 'onChange'> {
  schoolId: string | null | undefined;
  duty: Duty;
  known: string | null | undefined;
}

/** A form's choice among the campus's staff whose post fits the duty. */
export function StaffSelect({ schoolId, duty, ...select }: Props): ReactNode {
  return (
    <SearchSelect
      {...select}
      endpoint={organisation.staff}
      toInput={(keyword) => (schoolId ? { schoolId, duty, keyword } : null)}
      toChoices={(staff) => staff.map(({ value, text }) => ({ value, label: text }))}
    />
  );
}
