import type { DemoPart } from '@server/platform';
import { addRollovers } from './rollovers';
import { addTeacherTimes } from './teacher-times';

export const parts: DemoPart[] = [
  [189, addTeacherTimes],
  [196, addRollovers],
];
