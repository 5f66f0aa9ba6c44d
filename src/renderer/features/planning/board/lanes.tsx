import { Segmented } from 'antd';
import { round, sumBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { lengthOf, type Lane, type Tile } from './grid/layout';

export type By = 'classroom' | 'teacher';

export const otherThan = (by: By): By => (by === 'teacher' ? 'classroom' : 'teacher');

/** A room or a teacher. */
export interface Named {
  value: string;
  text: string;
  capacity?: number | null;
}

const UNDECIDED = { classroom: '未定教室', teacher: '未定教师' };

/** Those listed, and any other that is `used`, each with its load. */
export function lanesOf(
  by: By,
  listed: readonly Named[],
  used: readonly { id: string | null; name: string | null }[],
  tiles: readonly Tile[],
): Lane[] {
  const names = new Map<string | null, string>(
    listed.map(({ value, text, capacity }) => [value, capacity ? `${text}·${capacity}人` : text]),
  );
  for (const { id, name } of used) if (!names.has(id)) names.set(id, name ?? UNDECIDED[by]);
  return [...names].map(([id, name]) => {
    const own = tiles.filter(({ laneId }) => laneId === id);
    const hours = round(sumBy(own, lengthOf) / 60, 1);
    return { id, name, note: own.length > 0 ? `${own.length}节 ${hours}小时` : undefined };
  });
}

export function BySwitch(props: { value: By; onChange: (by: By) => void }): ReactNode {
  return (
    <Segmented<By>
      {...props}
      options={[
        { value: 'classroom', label: '按教室' },
        { value: 'teacher', label: '按教师' },
      ]}
    />
  );
}
