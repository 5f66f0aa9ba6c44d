// What families are to know of a closure, besides the new times of their own lessons.
import { sql } from 'kysely';
import { isSame } from '@shared/platform';
import { hasRow, type Context, type Db, type Tables } from '@server/platform';
import { absenceView, isAway, lessonsOf, type ClassLessonRow } from '@server/teaching';

export type Notice = Pick<
  Tables['closureNotice'],
  'studentId' | 'leadId' | 'classId' | 'text' | 'whyUnsent'
>;

const OVERTAKEN = '（之后又调过课，请以课表为准）';

type Afterwards = () => Promise<Notice[]>;

/** A trial goes with its lesson, and its family has neither a page nor WeChat with us yet. */
async function noteTrials(db: Db, lessons: ClassLessonRow[]): Promise<Afterwards> {
  const booked = db
    .selectFrom('trial')
    .innerJoin('classLesson', 'classLesson.id', 'trial.classLessonId')
    .innerJoin('class', 'class.id', 'classLesson.classId')
    .select(['trial.id', 'leadId', 'class.id as classId', 'class.name'])
    .select(['classLesson.day', 'classLesson.beginTime'])
    .where('trial.state', '=', 'booked')
    .orderBy('trial.id');
  const trials = await booked
    .where('classLesson.id', 'in', ['', ...lessons.map(({ id }) => id)])
    .execute();
  return async () => {
    const kept = await booked
      .where('trial.id', 'in', ['', ...trials.map(({ id }) => id)])
      .execute();
    return trials.map(({ id, leadId, classId, name, day, beginTime }) => {
      const moved = kept.find((one) => one.id === id);
      const fate = moved ? `改到 ${moved.day} ${moved.beginTime}` : '取消，请另约时间';
      const text = `${name}原定 ${day} ${beginTime} 的试听${fate}`;
      return { studentId: null, leadId, classId, text, whyUnsent: '试听的家长收不到微信通知' };
    });
  };
}

/** Leave from a lesson that does not take place lapses, and with it the make-up booked in another class. */
async function noteMakeUps(db: Db, lessons: ClassLessonRow[]): Promise<Afterwards> {
  const absences = await absenceView(db)
    .where('absence.classLessonId', 'in', ['', ...lessons.map(({ id }) => id)])
    .orderBy('absence.id')
    .execute();
  const booked = absences.filter(({ state }) => state === 'booked');
  return async () => {
    const kept = await absenceView(db)
      .where('absence.id', 'in', ['', ...booked.map(({ id }) => id)])
      .execute();
    return booked
      .filter(({ id }) => !kept.some((one) => one.id === id && isAway(one)))
      .map(({ studentId, clazzId, leaveDate, makeUpClazzName, makeUpTime }) => ({
        studentId,
        leadId: null,
        classId: clazzId,
        text: `${leaveDate} 请假的课不用补了，原约 ${makeUpTime} 在${makeUpClazzName}的补课取消`,
        whyUnsent: '微信通知里没有说补课取消',
      }));
  };
}

/** To be called before the `lessons` go. What it returns says afterwards what became of their trials and make-ups. */
export async function noteVisits(
  db: Db,
  lessons: ClassLessonRow[],
  reason: string,
): Promise<Afterwards> {
  const [trials, makeUps] = [await noteTrials(db, lessons), await noteMakeUps(db, lessons)];
  return async () =>
    [...(await trials()), ...(await makeUps())].map((notice) => ({
      ...notice,
      text: `因${reason}停课，${notice.text}`,
    }));
}

/** A notice names times, and stays on the family's page and the list of calls after they have changed again. */
export async function markOvertaken(
  { unruled: db }: Context,
  classId: string,
): Promise<() => Promise<void>> {
  const isUnmarked = sql<boolean>`"text" not like ${`%${OVERTAKEN}`}`;
  if (!(await hasRow(db, 'closureNotice', { classId }, isUnmarked))) return () => Promise.resolve();
  const times = async (): Promise<string[]> =>
    (await lessonsOf(db, classId)).map(({ startDateTime }) => startDateTime).toSorted();
  const before = await times();
  return async () => {
    if (isSame(before, await times())) return;
    await db
      .updateTable('closureNotice')
      .set({ text: sql`"text" || ${OVERTAKEN}` })
      .where('classId', '=', classId)
      .where(isUnmarked)
      .execute();
  };
}
