import type { RolloverProposal, rollovers, Wish } from '@shared/planning';
import type { Context, Parsed } from '@server/platform';
import { proposeTimetable } from '../timetable/propose';
import { forecastOf, type Forecast } from './forecast';
import { requireAllSuccessors, requireDraft } from './view';

function wishOf({ id, source, pupils, from, ...row }: Forecast): Wish {
  // One that has lost its time would still like last term's.
  const weekdays = (row.weekdays ?? source.goCourseWeekTime)?.split(',').map(Number);
  const startTime = row.beginTime ?? source.goCourseBeginTime;
  return {
    ...row,
    key: id,
    courseId: row.courseId ?? source.courseId,
    timesAWeek: weekdays?.length ?? 1,
    startDate: from,
    studentIds: pupils.map(({ studentId }) => studentId),
    time: weekdays && startTime ? { weekdays, startTime } : null,
    isPinned: row.isPinned === 1 && row.days.length > 0,
  };
}

export async function solveDraft(
  { id, jobId }: Parsed<typeof rollovers.solve>,
  context: Context,
): Promise<RolloverProposal> {
  const draft = await requireDraft(context.db, id);
  const rows = await forecastOf(context, draft, await requireAllSuccessors(context, id));
  const { placements, unplaced } = await proposeTimetable(context, rows.map(wishOf), { jobId });
  return {
    version: draft.version,
    placements: placements.map(({ key, weekdays, startTime, ...resources }) => ({
      ...resources,
      id: key,
      weekdays: weekdays.join(),
      beginTime: startTime,
    })),
    unplaced: unplaced.map(({ key, reason }) => ({ id: key, reason })),
  };
}
