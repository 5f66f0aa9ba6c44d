import type { Stage } from './stage';

export function scheduleClasses(_stage: Stage): Promise<void> {
  return Promise.resolve();
}
