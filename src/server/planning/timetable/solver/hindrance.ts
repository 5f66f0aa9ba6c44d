import { minBy } from 'es-toolkit';
import type { Hindrance, Obstacle, Offer, Party } from './problem';
import { commitmentAt, isOffDuty, type Time } from './slots';
import type { Week } from './week';

function obstacleTo(week: Week, party: Party, id: string, time: Time): Obstacle | undefined {
  const lacking = (campusId: string, from: number, to: number): Obstacle['lacks'] => {
    if (time.start < to && from < time.end) return undefined;
    return campusId === time.task.campusId ? 'break' : 'travel';
  };
  if (isOffDuty(week.problem, id, time)) return { party, id };
  const fixed = commitmentAt(week.problem, id, time);
  if (fixed) {
    const { classId, campusId, from, to } = fixed;
    return { party, id, classId, lacks: lacking(campusId, from, to) };
  }
  const slot = week.inTheWay(id, time)[0]?.slot;
  if (!slot) return undefined;
  return { party, id, task: slot.index, lacks: lacking(slot.task.campusId, slot.start, slot.end) };
}

/** At most one for each party. Any free teacher or room will do, but every child must be free. */
function obstaclesAt(week: Week, time: Time): Obstacle[] {
  const toAll = (party: Party, offers: Offer[]): Obstacle | undefined => {
    const each = offers.map(({ id }) => (id ? obstacleTo(week, party, id, time) : undefined));
    return each.every(Boolean) ? each[0] : undefined;
  };
  const { teachers, rooms, children } = time.task;
  const toChild = children.map((id) => obstacleTo(week, 'child', id, time)).find(Boolean);
  return [toAll('teacher', teachers), toAll('room', rooms), toChild].flatMap((one) => one ?? []);
}

/** What keeps a class from each of its times. */
export function hindranceTo(week: Week, times: Time[]): Hindrance {
  const tried = times
    .toSorted((one, other) => one.cost - other.cost)
    .map((time) => ({
      weekdays: time.pattern.weekdays,
      start: time.start,
      obstacles: obstaclesAt(week, time),
    }));
  const countOf = (party: Party): number =>
    tried.filter(({ obstacles }) => obstacles.some((one) => one.party === party)).length;
  return {
    timeCount: times.length,
    ruledOut: { teacher: countOf('teacher'), room: countOf('room'), child: countOf('child') },
    nearest: minBy(tried, ({ obstacles }) => obstacles.length) ?? null,
  };
}
