// Families have planned around leave, make-ups, trials and booked lessons, so whoever upsets those plans is told.
import type { Affected } from '@shared/platform';
import { can, foresee, rowsWith, type Context, type Db } from '@server/platform';
import { bookingView, IS_UNMARKED, type BookingRow } from '../../bookings/view';
import { absenceView, isAway, type AbsenceRow } from '../../leave/view';
import { IN_TIME_ORDER } from '../view';

interface Trial {
  id: string;
  leadId: string;
  name: string;
  day: string;
  beginTime: string;
}

export interface Plans {
  absences: AbsenceRow[];
  trials: Trial[];
  booked: BookingRow[];
}

interface Upset {
  /** Completes a sentence that starts with the names. */
  what: string;
  to: 'student' | 'lead';
  id: string;
  name: string;
  when: string | null;
}

/** What families have booked at the class's lessons. */
export async function plansAt(db: Db, classId: string): Promise<Plans> {
  const lessons = rowsWith(db, 'classLesson', { classId }).select('id');
  const absences = await absenceView(db)
    .where((eb) =>
      eb('absence.classLessonId', 'in', lessons).or('absence.makeUpLessonId', 'in', lessons),
    )
    .orderBy('absence.id')
    .execute();
  const trials = await db
    .selectFrom('trial')
    .innerJoin('lead', 'lead.id', 'trial.leadId')
    .innerJoin('classLesson', 'classLesson.id', 'trial.classLessonId')
    .select(['trial.id', 'trial.leadId', 'lead.name', 'classLesson.day', 'classLesson.beginTime'])
    .where('classLesson.classId', '=', classId)
    .where('trial.state', '=', 'booked')
    .orderBy('trial.id')
    .execute();
  const booked = await bookingView(db)
    .where('class.id', '=', classId)
    .where(IS_UNMARKED)
    .orderBy(IN_TIME_ORDER)
    .orderBy('booking.id')
    .execute();
  return { absences, trials, booked };
}

function upsetsOfLeave(classId: string, before: AbsenceRow[], after: AbsenceRow[]): Upset[] {
  function fateOf(old: AbsenceRow): [what: string, when: string | null] | undefined {
    const now = after.find(({ id }) => id === old.id);
    if (!now && old.clazzId === classId)
      return ['的请假随课节删除，为此约的补课也不再有效', old.leaveDate];
    if (now?.state === 'lapsed')
      return ['的请假因改期而失效，为此约的补课也不再有效，请与家长确认', old.leaveDate];
    if (old.state !== 'booked' || now?.makeUpTime === old.makeUpTime) return undefined;
    return now?.makeUpTime
      ? ['约的补课随课节改了时间，请通知家长', `${old.makeUpTime} 改到 ${now.makeUpTime}`]
      : ['约的补课随课节取消，请另约', old.makeUpTime];
  }
  return before.filter(isAway).flatMap((old) => {
    const [what, when = null] = fateOf(old) ?? [];
    return what ? { what, to: 'student', id: old.studentId, name: old.studentName, when } : [];
  });
}

function upsetsOfTrials(before: Trial[], after: Trial[]): Upset[] {
  const timeOf = ({ day, beginTime }: Trial): string => `${day} ${beginTime}`;
  return before.flatMap((old) => {
    const now = after.find(({ id }) => id === old.id);
    if (now && timeOf(now) === timeOf(old)) return [];
    const what = now ? '约的试听随课节改了时间，请通知家长' : '约的试听随课节取消，请另约';
    const when = now ? `${timeOf(old)} 改到 ${timeOf(now)}` : timeOf(old);
    return { what, to: 'lead', id: old.leadId, name: old.name, when };
  });
}

/** By time and not by booking, since bookings change lessons to keep their times. */
function upsetsOfBooked(before: BookingRow[], after: BookingRow[]): Upset[] {
  const timeOf = ({ startDate, beginTime }: BookingRow): string => `${startDate} ${beginTime}`;
  const missingFrom = (others: BookingRow[]) => (one: BookingRow) =>
    !others.some((other) => other.studentId === one.studentId && timeOf(other) === timeOf(one));
  const gained = after.filter(missingFrom(before));
  return before.filter(missingFrom(after)).map((old) => {
    const at = gained.findIndex(({ studentId }) => studentId === old.studentId);
    const [now] = at < 0 ? [] : gained.splice(at, 1);
    const what = now ? '约的课改了时间，请通知家长' : '约的课随课节取消，不扣课时，请另约';
    const when = now ? `${timeOf(old)} 改到 ${timeOf(now)}` : timeOf(old);
    return { what, to: 'student', id: old.studentId, name: old.studentName, when };
  });
}

/** Compares the class's plans with what they were, and gives the warnings for the answer. */
export async function reportUpsets(
  context: Context,
  classId: string,
  before: Plans,
): Promise<string[]> {
  const { db, caller } = context;
  const after = await plansAt(db, classId);
  const upsets = [
    ...upsetsOfLeave(classId, before.absences, after.absences),
    ...upsetsOfTrials(before.trials, after.trials),
    ...upsetsOfBooked(before.booked, after.booked),
  ];
  const sees = {
    student: can(caller, 'clazz:student'),
    lead: can(caller, 'lead:list') || can(caller, 'rollCall:any'),
  };

  const warnings = [];
  for (const [what, { to }] of new Map(upsets.map((upset) => [upset.what, upset]))) {
    const people = upsets.filter((upset) => upset.what === what);
    const names = [...new Map(people.map(({ id, name }) => [id, name])).values()];
    const counted = `${names.length} 名${to === 'lead' ? '意向学员' : '学员'}`;
    warnings.push((sees[to] ? names.join('、') : counted) + what);
    const affected = people.map(({ id, name, when }): Affected =>
      sees[to] ? { text: `${name}：${when}`, link: { to, id } } : { text: `${when}` },
    );
    await foresee(context, () => ({ title: counted + what, affected }));
  }
  return warnings;
}
