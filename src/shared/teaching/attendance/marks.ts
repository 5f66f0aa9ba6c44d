import { textCode } from '@shared/platform';
import { markLabels } from './mark-labels';

export type Mark = keyof typeof markLabels;

/** A guest is in the room to make up a lesson of another class. */
export function marksFor(isGuest: boolean): Mark[] {
  return isGuest ? ['makeUp', 'absent'] : ['present', 'late', 'leave', 'absent'];
}

export const isMissed = (mark: Mark): boolean => mark === 'leave' || mark === 'absent';

export function tallyOf(roll: readonly { mark: Mark }[]): string {
  const counts = Object.entries(markLabels).flatMap(([mark, label]) => {
    const count = roll.filter((entry) => entry.mark === mark).length;
    return count > 0 ? `${label} ${count}` : [];
  });
  return counts.join('，');
}

export const Mark = textCode('考勤状态', markLabels);
