import type { Stage } from './stage';

export function addCourseContent(_stage: Stage): Promise<void> {
  return Promise.resolve();
}
