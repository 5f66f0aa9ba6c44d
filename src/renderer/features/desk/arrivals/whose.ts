import { checkIn, trialCheckIn } from '@shared/desk';

/** A student at a lesson, or a child on a trial. The door does the same things for both. */
export type Whose = { id: string; studentId: string } | { trialId: string };

export const callsFor = (whose: Whose): typeof checkIn | typeof trialCheckIn =>
  'trialId' in whose ? trialCheckIn : checkIn;
