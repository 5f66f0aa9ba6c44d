import { zip } from 'es-toolkit';
import { clockAt, timetableLimits, type Proposal, type Wish } from '@shared/planning';
import { Refusal, type Context } from '@server/platform';
import { problemOf, type Conditions } from './gather';
import { namesIn, reasonFor } from './reasons';
import { solveInThread } from './thread';

const CUT_SHORT = '。计算时间已到，少选一些班级再排，也许还排得下';

/**
 * Saves nothing. It takes seconds, so give it a context outside any transaction, such as a job's `outside`.
 * With a `jobId`, the calls that follow an import give its progress and cancel it.
 */
export async function proposeTimetable(
  context: Context,
  wishes: Wish[],
  { jobId, ...conditions }: Conditions & { jobId?: string | null } = {},
): Promise<Proposal> {
  const proposal: Proposal = { placements: [], unplaced: [] };
  if (wishes.length === 0) return proposal;
  if (wishes.length > timetableLimits.classes)
    throw new Refusal(`一次最多排 ${timetableLimits.classes} 个班`);
  const problem = await problemOf(context.db, wishes, conditions);
  const { outcomes, isCutShort } = await solveInThread(context, problem, jobId);
  const names = await namesIn(
    context,
    outcomes.filter((outcome) => 'ruledOut' in outcome),
  );

  for (const [wish, task, outcome] of zip(wishes, problem.tasks, outcomes)) {
    const { key } = wish;
    if ('ruledOut' in outcome) {
      const reason = reasonFor(wish, task, outcome, { wishes, names });
      const mayFit = isCutShort && outcome.nearest?.obstacles.some((one) => one.task !== undefined);
      proposal.unplaced.push({ key, reason: mayFit ? reason + CUT_SHORT : reason });
    } else {
      const { weekdays, start, teacherId, roomId: classroomId } = outcome;
      proposal.placements.push({
        key,
        weekdays,
        startTime: clockAt(start),
        teacherId,
        classroomId,
      });
    }
  }
  return proposal;
}
