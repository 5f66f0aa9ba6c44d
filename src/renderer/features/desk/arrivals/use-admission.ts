import { checkIn, trialCheckIn } from '@shared/desk';
import { useCommand } from '@kit/api';
import { alertsOn, type Found, type Visit } from './found';
import type { Arrival } from './slips/slip-document';

export interface Admitted extends Pick<Visit, 'arriveTime' | 'departTime'>, Pick<Arrival, 'left'> {
  isRepeat: boolean;
  needsLook: boolean;
  /** Lays the answer over what had been found. */
  amend: (found: Found) => Found;
}

/** Checks a student or a trial in. A string is the reason why not. */
export function useAdmission(): (visit: Visit) => Promise<Admitted | string> {
  const add = useCommand(checkIn.add, { quiet: true });
  const addTrial = useCommand(trialCheckIn.add, { quiet: true });
  return async ({ whose }) => {
    if ('trialId' in whose) {
      const answer = await addTrial(whose);
      if (answer.failure) return answer.failure.message;
      const trial = answer.result;
      const amend: Admitted['amend'] = (found) => ({
        ...found,
        trials: found.trials.map((one) =>
          one.trialId === trial.trialId ? { ...one, ...trial } : one,
        ),
      });
      // Somebody should come out to greet the family.
      return { ...trial, needsLook: true, amend };
    }
    const answer = await add(whose);
    if (answer.failure) return answer.failure.message;
    const visitor = answer.result;
    const lesson = visitor.lessons.find(({ id }) => id === whose.id);
    const { arriveTime = null, departTime = null, left, isLow = false } = lesson ?? {};
    const amend: Admitted['amend'] = (found) => ({
      ...found,
      visitors: found.visitors.map((one) => (one.studentId === visitor.studentId ? visitor : one)),
    });
    const needsLook = isLow || alertsOn(visitor).length > 0;
    return { isRepeat: visitor.isRepeat, arriveTime, departTime, left, needsLook, amend };
  };
}
