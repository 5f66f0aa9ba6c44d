import type { Stage } from './stage';

export function addAttendance(_stage: Stage): Promise<void> {
  return Promise.resolve();
}
