// A family has planned around its trial, so whoever moves or removes that lesson is told.
import { can } from '../access/caller';
import type { Context } from '../http/handler';

interface Move {
  id: string;
  day?: string;
  beginTime?: string;
}

async function upsets(
  { db, caller }: Context,
  lessonIds: readonly string[],
  what: string,
  isUpset: (lesson: Required<Move>) => boolean = () => true,
): Promise<string[]> {
  const booked = await db
    .selectFrom('trial')
    .innerJoin('lead', 'lead.id', 'trial.leadId')
    .innerJoin('classLesson', 'classLesson.id', 'trial.classLessonId')
    .select(['lead.name', 'classLesson.id', 'classLesson.day', 'classLesson.beginTime'])
    .where('classLesson.id', 'in', ['', ...lessonIds])
    .where('trial.state', '=', 'booked')
    .orderBy('trial.id')
    .execute();
  const names = [...new Set(booked.filter(isUpset).map(({ name }) => name))];
  if (names.length === 0) return [];
  const seesNames = can(caller, 'lead:list') || can(caller, 'rollCall:any');
  return [(seesNames ? names.join('、') : `${names.length} 名意向学员`) + what];
}

/** To be asked before the lessons are moved. */
export function trialsUpsetByMoving(context: Context, moves: readonly Move[]): Promise<string[]> {
  const byId = new Map(moves.map((move) => [move.id, move]));
  return upsets(context, [...byId.keys()], '约的试听随课节改了时间，请通知家长', (old) => {
    const { day = old.day, beginTime = old.beginTime } = byId.get(old.id) ?? {};
    return day !== old.day || beginTime !== old.beginTime;
  });
}

/** To be asked before the lessons are removed. */
export function trialsUpsetByRemoving(context: Context, ids: readonly string[]): Promise<string[]> {
  return upsets(context, ids, '约的试听已随课节取消，请另约');
}
