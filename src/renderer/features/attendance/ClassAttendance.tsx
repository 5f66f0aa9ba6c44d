import type { Class } from '@shared/contract/classes';

export function ClassAttendance(_props: { target: Class }): null {
  return null;
}
