// Why a class was left out, in words that name only what the caller may see.
import { clockAt, weekdaysText, type Wish } from '@shared/planning';
import { can, findRows, inBatches, type Context } from '@server/platform';
import type { Hindrance, Obstacle, Party, Task } from './solver/problem';

const PARTIES: Party[] = ['teacher', 'room', 'child'];
const NEVER: Record<Party, string> = {
  teacher: '教师都没有空',
  room: '坐得下的教室都没有空',
  child: '都有学员另有课',
};
const SOMETIMES: Record<Party, string> = {
  teacher: '教师没有空',
  room: '没有空教室',
  child: '学员另有课',
};
const LACKS = { break: '，课间不够', travel: '，来不及赶路' };

/** By id: the teachers, rooms, children and classes that are in the way and within reach. */
export async function namesIn(
  { db, caller }: Context,
  hindrances: Hindrance[],
): Promise<Map<string, string>> {
  const obstacles = hindrances.flatMap(({ nearest }) => nearest?.obstacles ?? []);
  const ids = obstacles.flatMap(({ id, classId }) => [id, classId ?? id]);
  const rows = await inBatches(ids, async (id) => [
    ...(await findRows(db, 'class', { id, isOneToOne: 0 }, ['id', 'name'])),
    ...(await findRows(db, 'classroom', { id }, ['id', 'name'])),
    ...(can(caller, 'clazz:student') ? await findRows(db, 'student', { id }, ['id', 'name']) : []),
    ...(await findRows(db, 'account', { id }, ['id', 'realname'])),
  ]);
  return new Map(rows.map((row) => [row.id, 'name' in row ? row.name : row.realname]));
}

interface Setting {
  wishes: Wish[];
  names: Map<string, string>;
}

function describe(obstacle: Obstacle, { wishes, names }: Setting): string {
  const { party, id, classId, task, lacks } = obstacle;
  const name = names.get(id);
  const who = {
    teacher: `教师${name ?? ''}`,
    room: `教室“${name ?? ''}”`,
    child: name ? `学员${name}` : '有学员',
  }[party];
  if (classId === undefined && task === undefined) return `${who}这时不能上课`;
  const className = task === undefined ? names.get(classId ?? '') : wishes[task]?.name;
  const lesson = className ? `有“${className}”的课` : '另有课';
  return lacks ? `${who}前后${lesson}${LACKS[lacks]}` : who + lesson;
}

function whyNoTime({ openings, minutes, timesAWeek, latestEnd, isPinned }: Task): string {
  const days = new Set(
    openings.filter(({ from, to }) => to - from >= minutes).map((one) => one.weekday),
  );
  const lawful = openings.filter(({ from, to }) => Math.min(to, latestEnd) - from >= minutes);
  if (isPinned || (days.size > 0 && lawful.length === 0))
    return `${isPinned ? '按固定的时间' : '在可排课的时段里'}，下课会晚于规定的 ${clockAt(latestEnd)}`;
  if (days.size === 0) return `可排课的时段里没有连续的 ${minutes} 分钟`;
  return `可排课的时段里，找不到每周 ${timesAWeek} 天都能上 ${minutes} 分钟的同一个钟点`;
}

export function reasonFor(wish: Wish, task: Task, hindrance: Hindrance, setting: Setting): string {
  const { timeCount, ruledOut, nearest } = hindrance;
  if (task.rooms.length === 0)
    return wish.isPinned && wish.classroomId
      ? `固定的教室坐不下 ${wish.capacity} 人，或不在这个校区`
      : `校区没有坐得下 ${wish.capacity} 人的教室`;
  if (task.teachers.length === 0) return '校区没有能任教到结课的教师';
  if (!nearest) return whyNoTime(task);

  const when = `${weekdaysText(nearest.weekdays)} ${clockAt(nearest.start)}`;
  const what = nearest.obstacles.map((one) => describe(one, setting)).join('；');
  if (task.isPinned) return `固定在${when}，但${what}`;
  const always = PARTIES.filter((party) => ruledOut[party] === timeCount);
  const sometimes = PARTIES.filter((party) => ruledOut[party] > 0);
  const summary =
    always.length > 0
      ? always.map((party) => NEVER[party]).join('，')
      : sometimes.map((party) => `有时${SOMETIMES[party]}`).join('，');
  return `可排课的时段里，${summary}。最接近的是${when}：${what}`;
}
