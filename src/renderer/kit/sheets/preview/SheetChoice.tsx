import { Checkbox, Select } from 'antd';
import type { ReactNode } from 'react';
import type { SheetOutline } from '@shared/platform';

interface Props {
  sheets: SheetOutline[];
  /** The one whose columns are on show. */
  shown: string;
  /** Those that are imported. */
  chosen: string[];
  onChange: (shown: string, chosen: string[]) => void;
}

export function SheetChoice({ sheets, shown, chosen, onChange }: Props): ReactNode {
  const isChosen = chosen.includes(shown);
  const options = sheets.map(({ matching: { sheet }, rowCount, isHidden }) => {
    const notes = [`${rowCount} 行`, isHidden && '隐藏的', !chosen.includes(sheet) && '不导入'];
    return { value: sheet, label: `${sheet}（${notes.filter(Boolean).join('，')}）` };
  });
  const others = chosen.filter((sheet) => sheet !== shown);

  return (
    <>
      <Select
        size="small"
        aria-label="工作表"
        popupMatchSelectWidth={false}
        value={shown}
        options={options}
        onChange={(sheet) => onChange(sheet, chosen)}
      />
      <Checkbox
        checked={isChosen}
        onChange={() => onChange(shown, isChosen ? others : [...chosen, shown])}
      >
        导入这张
      </Checkbox>
      共 {sheets.length} 张，导入 {chosen.length} 张
    </>
  );
}
