import type { Course } from '@shared/curriculum';
import type { Chance, Writer } from '@server/platform';

/** Campuses in all. Each gains the same year of history, so every count grows with this one. */
export const chainSizes = { medium: 5, large: 50 } as const;
export type DemoSize = 'small' | keyof typeof chainSizes;

export const STUDENTS = 2000;
export const CLASSES = 200;
export const CLASS_SIZE = 30;
export const LESSONS = 8;
/** Of so many classes, one is attended on packs, which last for its lessons. */
export const CLASSES_TO_A_PACK_CLASS = 4;
export const LESSON_UNITS = 200;
/** Classes that share a weekday at one time take different lanes: a room, a teacher and an hour. */
export const LANE_TIMES = [
  ['09:00', '10:30'],
  ['10:45', '12:15'],
  ['14:00', '15:30'],
  ['16:00', '17:30'],
  ['18:30', '20:00'],
] as const;

export interface Branch {
  writer: Writer;
  chance: Chance;
  today: string;
  courses: Course[];
  organisationName: string;
  campus: { id: string; name: string; code: string };
  cashier: { id: string; realname: string };
  lanes: { classroomId: string; teacherId: string; beginTime: string; endTime: string }[];
}
