import { Select } from 'antd';
import type { ReactNode } from 'react';
import {
  columnLetter,
  importedColumns,
  missingColumns,
  type Matching,
  type SheetDefinition,
  type SheetOutline,
} from '@shared/platform';
import './preview.css';

interface Props {
  definition: SheetDefinition;
  outline: SheetOutline;
  value: Matching['columns'];
  onChange: (columns: Matching['columns']) => void;
}

/** For each field, the column of the sheet that it comes from. A column feeds one field at most. */
export function MatchingFields({ definition, outline, value, onChange }: Props): ReactNode {
  const options = outline.columns.map(({ index, heading, sample }) => ({
    value: index,
    label: `${columnLetter(index)} ${heading || sample}`,
    sample: heading && sample,
  }));

  const missing = missingColumns({ ...outline.matching, columns: value }, definition);
  const isMissing = (input: string): boolean => missing.some((column) => column.input === input);

  function match(input: string, column: number | undefined): void {
    const others = Object.entries(value).filter(
      ([other, taken]) => other !== input && taken !== column,
    );
    onChange(Object.fromEntries(column === undefined ? others : [...others, [input, column]]));
  }

  return (
    <div className="matching">
      {importedColumns(definition).map(({ input, title, isRequired }) => (
        <label key={input} data-required={isRequired}>
          <span>{title}</span>
          <Select<number | undefined, (typeof options)[number]>
            size="small"
            allowClear
            aria-label={title}
            placeholder={isMissing(input) ? '请选择' : isRequired ? '取自别的列' : '不导入'}
            status={isMissing(input) ? 'error' : undefined}
            popupMatchSelectWidth={false}
            options={options}
            optionRender={({ data }) =>
              data.sample ? `${data.label}（如 ${data.sample}）` : data.label
            }
            value={value[input]}
            onChange={(column) => match(input, column)}
          />
        </label>
      ))}
    </div>
  );
}
