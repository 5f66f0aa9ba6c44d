import type { ReactNode } from 'react';
import { labels, organisation, postsByDuty, type Duty } from '@shared/platform';
import { SearchSelect, type ChoiceProps } from '@kit/controls';

interface Props extends Omit<ChoiceProps, 'value' | 'onChange'> {
  schoolId: string | null | undefined;
  duty: Duty;
  known: ReactNode;
}

/** A form's choice among the campus's staff whose post fits the duty. */
export function StaffSelect({ schoolId, duty, ...select }: Props): ReactNode {
  const posts = postsByDuty[duty].map((post) => labels.post[post]);
  return (
    <SearchSelect
      {...select}
      whenNone={`没有找到。这里只列出本校区职务是${posts.join('、')}的员工`}
      endpoint={organisation.staff}
      toInput={(keyword) => (schoolId ? { schoolId, duty, keyword } : null)}
      toChoices={(staff) => staff.map(({ value, text }) => ({ value, label: text }))}
    />
  );
}
