// Which lessons a family pays for.
import { Mark } from '@shared/teaching';

const PER_COURSE = 1;

interface Terms {
  isGuest: boolean;
  chargeMode: number;
  absenceUsesLesson: boolean;
}

/** A make-up counts for the lesson that was missed, so the two together never use more than one. */
export function usesLesson(mark: Mark, { isGuest, chargeMode, absenceUsesLesson }: Terms): boolean {
  if (chargeMode === PER_COURSE) return !isGuest;
  if (mark === 'absent') return absenceUsesLesson && !isGuest;
  return mark !== 'leave';
}
