import { DAY_MS, dateOf, timestampOf } from '@shared/time';
import type { Runtime } from '../http/pipeline';
import { hashPassword } from '../session/passwords';
import { actAs, openLink, type Actor } from './actor';
import { addAnnouncements } from './announcements';
import { addAttendance } from './attendance';
import { growChain } from './chain/grow';
import { chainSizes, type DemoSize } from './chain/plan';
import { Chance } from './chance';
import { scheduleClasses } from './class-lessons';
import { moveStudents } from './class-moves';
import { addCourseCodes } from './course-codes';
import { addCourseContent } from './course-content';
import { addClasses, addCourses } from './curriculum';
import { closeDays } from './day-closes';
import { addExams } from './exams';
import { addLeads } from './leads';
import { addPapers } from './papers';
import { addRefunds } from './refunds';
import { addSeats } from './seats';
import { signUpStudents } from './sign-ups';
import { addDemoOrganisation, DEMO_PASSWORD } from './staff';
import { careForStudents } from './student-care';
import { addVideos } from './videos';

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
