import type { DemoPart } from '@server/platform';
import { addCourseContent } from './course-content';
import { addCourses } from './courses';
import { addTerms } from './terms';
import { addVideos } from './videos';

export const parts: DemoPart[] = [
  [10, addCourses],
  [15, addTerms],
  [30, addCourseContent],
  [40, addVideos],
];
