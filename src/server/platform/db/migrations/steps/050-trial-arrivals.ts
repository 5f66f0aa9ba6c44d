// A child on a trial comes and goes by the same door.
import type { Migration } from '../schema';

export const trialArrivals: Migration = () =>
  ['arriveTime', 'callNote', 'departTime', 'collector'].map(
    (column) => `alter table trial add column "${column}" text`,
  );
