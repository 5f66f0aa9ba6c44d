import { dateOf, DAY_MS, timestampOf } from '@shared/platform';
import { actAs, Chance, openLink, type Actor, type Runtime } from '@server/platform';
import { addAnnouncements, addDemoOrganisation, DEMO_PASSWORD, hashPassword } from '@server/admin';
import { addCourseContent, addVideos } from '@server/curriculum';
import { addClasses, addCourses, addSeats, scheduleClasses } from '@server/teaching';
import { addRefunds, closeDays } from '@server/money';
import { addAttendance, addLeads, moveStudents, signUpStudents } from '@server/desk';
import { addCourseCodes, addPapers } from '@server/study';
import { addExams } from '@server/exams';
import { careForStudents } from '@server/overview';
import { growChain } from './chain/grow';
import { chainSizes, type DemoSize } from './chain/plan';

const SEED = 20_260_901;
const DAYS_IN_BUSINESS = 200;
const PARTS = [
  addCourseContent,
  addVideos,
  scheduleClasses,
  signUpStudents,
  addAttendance,
  moveStudents,
  addSeats,
  addLeads,
  addRefunds,
  addExams,
  addCourseCodes,
  careForStudents,
  addPapers,
  addAnnouncements,
];

/** Replays the months up to today in one transaction, so an interrupted start leaves nothing. */
export async function fillWithDemo(
  { database, clock, installation }: Runtime,
  size: DemoSize,
): Promise<void> {
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  const nowMs = clock();

  // Not serializable: so long a transaction would use up the predicate locks of a whole cluster.
  await database.db.transaction().execute(async (db) => {
    let replayMs = nowMs - DAYS_IN_BUSINESS * DAY_MS;
    const replay: Runtime = {
      database: { db, transact: (work) => work(db) },
      clock: () => replayMs,
      installation,
    };
    const writer = { db, now: timestampOf(replayMs), changes: [] };
    const { campuses, userIds } = await addDemoOrganisation(writer, passwordHash);
    const signIn = (who: string): Promise<Actor> => actAs(replay, userIds.get(who) ?? who, nowMs);

    const [admin, today] = [await signIn('admin'), dateOf(nowMs)];
    const courses = await addCourses(admin);
    const classes = [];
    for (const campus of campuses)
      classes.push(...(await addClasses(admin, campus, courses, today)));
    const travelTo = (epochMs: number): void => void (replayMs = epochMs);
    const stage = {
      db,
      admin,
      signIn,
      openLink: (url: string) => openLink(replay, url),
      campuses,
      courses,
      classes,
      chance: new Chance(SEED),
      nowMs,
      today,
      travelTo,
    };
    for (const part of PARTS) await part(stage);
    // A chain's history is added beneath the days, and would unbalance them if they were closed.
    await (size === 'small' ? closeDays(stage) : growChain(stage, chainSizes[size], passwordHash));
    await db.deleteFrom('session').execute();
  });
}
