import { ONLINE_ONLY } from '@shared/platform';
import { courses } from '@shared/curriculum';
import { useRead } from '@kit/api';

/** An online-only course awards none, and has no videos: it is taught live. */
export function useHasPetals(courseId: string): boolean {
  return useRead(courses.getWithCategory, { id: courseId }).data?.includeOnLineType !== ONLINE_ONLY;
}
