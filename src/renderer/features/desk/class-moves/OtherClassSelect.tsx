import type { ReactNode } from 'react';
import type { Class } from '@shared/teaching';
import { classMoves } from '@shared/desk';
import { SearchSelect } from '@kit/controls';
import { Hint } from '@kit/display';
import { describeClass, describeHeld, freePlacesOf } from '@features/teaching';

interface Props {
  value?: string;
  onChange?: (id: string | undefined) => void;
  of: { studentId: string; oldClassId: string };
  onChosen: (row: Class | undefined) => void;
}

export function OtherClassSelect({ of, onChosen, ...select }: Props): ReactNode {
  return (
    <SearchSelect<typeof classMoves.otherClasses, Class>
      {...select}
      endpoint={classMoves.otherClasses}
      placeholder="班级名称、课程或拼音"
      whenNone="没有可以转入的班级"
      toInput={(className) => ({ ...of, className })}
      onPick={({ row }) => onChosen(row)}
      toChoices={(rows) =>
        rows.map((row) => ({
          row,
          value: row.id,
          label: row.className,
          disabled: freePlacesOf(row) === 0,
          detail: (
            <>
              {row.className}{' '}
              <Hint>
                {describeClass(row)} ·{' '}
                {freePlacesOf(row) > 0
                  ? `剩 ${freePlacesOf(row)} 个名额${describeHeld(row)}`
                  : '已满'}
              </Hint>
            </>
          ),
        }))
      }
    />
  );
}
