import { countBy } from 'es-toolkit';
import { groupedBy } from '@shared/platform';
import { openPlacesOf } from '@shared/teaching';
import type { RenewalOverview, Standing, Tally, termRenewals } from '@shared/planning';
import { findRows, type Context, type Parsed } from '@server/platform';
import { classView } from '@server/teaching';
import { atCampus } from '@server/overview';
import { awaitsDesk, duesOf, isUninvited, pairView, type Due, type Pair } from './standings';

function tallyOf(id: string, dues: readonly Due[]): Tally {
  const count = (wanted: Standing): number =>
    dues.filter(({ standing }) => standing === wanted).length;
  return {
    id,
    dueCount: dues.length,
    renewedCount: count('renewed'),
    willingCount: count('willing'),
    thinkingCount: count('thinking'),
    leavingCount: count('leaving'),
    silentCount: count('silent'),
  };
}

/** The best rate first. */
function talliesBy(
  dues: readonly Due[],
  subjectOf: (pair: Pair) => [id: string, name: string],
): RenewalOverview['teachers'] {
  const names = new Map(dues.map(({ pair }) => subjectOf(pair)));
  return [...groupedBy(dues, ({ pair }) => subjectOf(pair)[0])]
    .map(([id, own]) => ({ ...tallyOf(id, own), name: names.get(id) ?? '' }))
    .toSorted(
      (one, other) => other.renewedCount / other.dueCount - one.renewedCount / one.dueCount,
    );
}

export async function overviewOf(
  { termId, schoolId }: Parsed<typeof termRenewals.overview>,
  context: Context,
): Promise<RenewalOverview> {
  const pairs = await pairView(context.db)
    .where('rollover.termId', '=', termId)
    .where(atCampus('rollover', schoolId))
    .execute();
  const classIds = pairs.map(({ classId }) => classId);
  const dues = await duesOf(context, pairs);
  const duesByClass = groupedBy(dues, ({ pair }) => pair.classId);
  const opened = await classView(context)
    .where('class.id', 'in', ['', ...classIds])
    .execute();
  const classOf = new Map(opened.map((one) => [one.id, one]));
  const waiting = countBy(
    await findRows(context.db, 'waiting', { classId: classIds }, ['classId']),
    (one) => one.classId,
  );
  const reasons = countBy(
    dues.filter(({ standing }) => standing === 'leaving'),
    ({ said }) => said?.reason ?? 'other',
  );

  return {
    classes: pairs.flatMap(({ classId, sourceName, teacherName }) => {
      const [next, own = []] = [classOf.get(classId), duesByClass.get(classId)];
      if (!next) return [];
      return {
        ...next,
        ...tallyOf(classId, own),
        sourceName,
        teacherName,
        openPlaces: openPlacesOf(next),
        waitingCount: waiting[classId] ?? 0,
        answerCount: own.filter((due) => awaitsDesk(due, context.today)).length,
        uninvitedCount: own.filter(isUninvited).length,
      };
    }),
    teachers: talliesBy(dues, (pair) => [
      pair.teacherId ?? 'none',
      pair.teacherName ?? '未指定教师',
    ]),
    courses: talliesBy(dues, (pair) => [pair.sourceCourseId, pair.sourceCourseName]),
    reasons: Object.entries(reasons)
      .map(([reason, count]) => ({ reason, count }))
      .toSorted((one, other) => other.count - one.count),
  };
}
