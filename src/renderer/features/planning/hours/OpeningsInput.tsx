import { CloseOutlined, PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { labels } from '@shared/platform';
import { Opening, OPENINGS_A_DAY } from '@shared/planning';
import { TimeInput } from '@kit/controls';
import './openings.css';

interface Props {
  id?: string;
  value?: Opening[] | null;
  onChange?: (openings: Opening[]) => void;
  /** What a day without hours means. */
  whenNone?: string;
}

const ENDS = [
  ['from', '开始'],
  ['to', '结束'],
] as const;

/** A week's hours, as a form's control. */
export function OpeningsInput({ id, value, onChange, whenNone = '不开放' }: Props): ReactNode {
  const openings = value ?? [];
  const on = (weekday: number): Opening[] => openings.filter((one) => one.weekday === weekday);

  function dayRow(weekday: number, name: string): ReactNode {
    const own = on(weekday);
    const set = (changed: Opening[]): void =>
      onChange?.(
        [
          ...openings.filter((one) => one.weekday !== weekday),
          ...changed.map((one) => ({ ...one, weekday })),
        ].toSorted((one, other) => one.weekday - other.weekday),
      );
    return (
      <div key={weekday} role="group" aria-label={name}>
        <span>{name}</span>
        <div>
          {own.map((opening, at) => (
            <span key={at} className="opening">
              {ENDS.map(([end, label]) => (
                <TimeInput
                  key={end}
                  size="small"
                  aria-label={`${name}${label}`}
                  placeholder={label}
                  status={opening[end] && !Opening.safeParse(opening).success ? 'error' : ''}
                  value={opening[end]}
                  onChange={(time) => set(own.with(at, { ...opening, [end]: `${time ?? ''}` }))}
                />
              ))}
              <Button
                type="text"
                size="small"
                aria-label={`去掉${name}的这个时段`}
                icon={<CloseOutlined />}
                onClick={() => set(own.toSpliced(at, 1))}
              />
            </span>
          ))}
          {own.length === 0 && <span className="opening">{whenNone}</span>}
        </div>
        <Button
          type="link"
          size="small"
          icon={<PlusOutlined aria-hidden />}
          disabled={own.length >= OPENINGS_A_DAY}
          onClick={() => set([...own, { weekday, from: '', to: '' }])}
        >
          时段
        </Button>
        {weekday > 1 && (
          <Button type="link" size="small" onClick={() => set(on(weekday - 1))}>
            同上
          </Button>
        )}
      </div>
    );
  }

  return (
    <div id={id} className="openings">
      {Object.entries(labels.weekday).map(([weekday, name]) => dayRow(Number(weekday), name))}
    </div>
  );
}
