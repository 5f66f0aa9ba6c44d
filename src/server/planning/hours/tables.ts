import { describeOpenings, type Opening } from '@shared/planning';
import { SHARED, UNRULED, type Stamps, type TableFacts, type Words } from '@server/platform';

/** `openings` is JSON: a list of `Opening`. */
interface HoursTables {
  campusHours: Stamps & { campusId: string; openings: string };
  /** They hold at every campus. */
  teacherHours: Stamps & { teacherId: string; openings: string };
}

declare module '@server/platform' {
  interface Tables extends HoursTables {}
}

export const hoursTables: TableFacts<HoursTables> = {
  campusHours: UNRULED,
  teacherHours: SHARED,
};

export const hoursWords: Words = {
  openings: {
    label: '每周时段',
    parts: (stored) => ({ 每周时段: describeOpenings(JSON.parse(stored) as Opening[]) }),
  },
};
