// Families have planned around leave and make-ups, so whoever moves those lessons is told.
import { can } from '../access/caller';
import type { Context } from '../http/handler';
import { absenceView, isAway, type AbsenceRow } from '../leave/view';

interface Move {
  id: string;
  day?: string;
  beginTime?: string;
}

async function absencesAt({ db }: Context, ids: string[]): Promise<AbsenceRow[]> {
  if (ids.length === 0) return [];
  const absences = await absenceView(db)
    .where((eb) => eb('absence.classLessonId', 'in', ids).or('absence.makeUpLessonId', 'in', ids))
    .orderBy('absence.id')
    .execute();
  return absences.filter(isAway);
}

function warning({ caller }: Context, absences: AbsenceRow[], what: string): string[] {
  if (absences.length === 0) return [];
  const names = [...new Set(absences.map(({ studentName }) => studentName))];
  return [(can(caller, 'clazz:student') ? names.join('、') : `${names.length} 名学员`) + what];
}

/** To be asked before the lessons are moved. */
export async function upsetsOfMoving(context: Context, moves: readonly Move[]): Promise<string[]> {
  const byId = new Map(moves.map((move) => [move.id, move]));
  const absences = await absencesAt(context, [...byId.keys()]);
  const lapsing = absences.filter(
    ({ lessonId, leaveDate }) => (byId.get(lessonId)?.day ?? leaveDate) !== leaveDate,
  );
  const following = absences.filter(({ state, makeUpLessonId, makeUpTime }) => {
    const [oldDay, oldTime] = makeUpTime?.split(' ') ?? [];
    const { day = oldDay, beginTime = oldTime } = byId.get(makeUpLessonId ?? '') ?? {};
    return state === 'booked' && (day !== oldDay || beginTime !== oldTime);
  });
  return [
    ...warning(context, lapsing, '的请假因改期而失效，为此约的补课也不再有效，请与家长确认'),
    ...warning(context, following, '约的补课随课节改了时间，请通知家长'),
  ];
}

/** To be asked before the lessons are removed. */
export async function upsetsOfRemoving(context: Context, ids: string[]): Promise<string[]> {
  const absences = await absencesAt(context, ids);
  const dropped = absences.filter(({ lessonId }) => ids.includes(lessonId));
  const stranded = absences.filter((away) => away.state === 'booked' && !dropped.includes(away));
  return [
    ...warning(context, dropped, '的请假已随课节删除，为此约的补课也不再有效'),
    ...warning(context, stranded, '约的补课已随课节取消，请另约'),
  ];
}
