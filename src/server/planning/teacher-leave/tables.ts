import type { LeaveSpan } from '@shared/planning';
import { plainly, SHARED, type Stamps, type TableFacts, type Words } from '@server/platform';

interface LeaveTables {
  /** It holds at every campus. Its lessons and their stand-ins are found by their times. */
  teacherLeave: Stamps & LeaveSpan & { teacherId: string; reason: string | null };
}

declare module '@server/platform' {
  interface Tables extends LeaveTables {}
}

export const teacherLeaveTables: TableFacts<LeaveTables> = {
  teacherLeave: { ...SHARED, named: ['教师请假', 'startDate'], shownTo: 'teacherTime:edit' },
};

export const teacherLeaveWords: Words = plainly({
  'teacherLeave.startDate': '开始日期',
  'teacherLeave.startTime': '开始时间',
  'teacherLeave.endDate': '结束日期',
  'teacherLeave.endTime': '结束时间',
  'teacherLeave.reason': '事由',
});
