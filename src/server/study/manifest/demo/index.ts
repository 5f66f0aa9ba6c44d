import type { DemoPart } from '@server/platform';
import { addCourseCodes } from './course-codes';
import { addPapers } from './papers';

export const parts: DemoPart[] = [
  [140, addCourseCodes],
  [160, addPapers],
];
