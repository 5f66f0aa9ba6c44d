import type { ReactNode } from 'react';
import { limits } from '@shared/platform';
import { students } from '@shared/students';
import { SearchSelect, type ChoiceProps } from '@kit/controls';
import { INSTANT_SEARCH_MS } from '@kit/hooks';
import { studentChoice } from './parts';

interface Props extends Omit<ChoiceProps, 'value' | 'onChange'> {
  of: string | undefined;
}

/** Offers the student's siblings at once, and anyone else once a name is typed. */
export function SiblingSelect({ of, ...select }: Props): ReactNode {
  return (
    <SearchSelect
      {...select}
      popupMatchSelectWidth={420}
      delayMs={INSTANT_SEARCH_MS}
      whenNone="输入兄弟姐妹的姓名或电话来查找"
      endpoint={students.list}
      toInput={(keyword) => {
        if (keyword) return { keyword, pageSize: limits.selectOptions };
        return of ? { siblingOf: of } : null;
      }}
      toChoices={({ records }) =>
        records
          .filter(({ id }) => id !== of)
          .map((row) => ({ ...studentChoice(row), label: row.name }))
      }
    />
  );
}
