import { ClassState } from '@shared/platform';
import { classes } from '@shared/teaching';
import { notices } from '@shared/notices';
import type { DemoPart, Stage } from '@server/platform';

async function announceClasses({ campuses }: Stage): Promise<void> {
  for (const { id: schoolId, desk } of campuses) {
    const { records } = await desk(classes.list, { schoolId, pageSize: 100 });
    const [, coming] = records.filter(({ classState }) => classState === ClassState.notStarted);
    if (coming) await desk(notices.classBegin, { classId: coming.id });
  }
}

export const parts: DemoPart[] = [[90, announceClasses]];
