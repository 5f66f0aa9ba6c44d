import { contract } from '@shared/contract';
import { DAY_MS, dateOf, timestampOf } from '@shared/time';
import type { Runtime } from '../http/pipeline';
import { hashPassword } from '../session/passwords';
import { actAs, type Actor } from './actor';
import { addAnnouncements } from './announcements';
import { Chance } from './chance';
import { addClasses, addCourses } from './curriculum';
import type { DemoStudent } from './families';
import { planSignUps } from './sign-ups';
import { addDemoOrganisation, DEMO_PASSWORD } from './staff';

const SEED = 20_260_901;
const DAYS_IN_BUSINESS = 200;

/** Replays the months up to today in one transaction, so an interrupted start leaves nothing. */
export async function fillWithDemo({ database, clock, installation }: Runtime): Promise<void> {
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  const nowMs = clock();

  await database.transact(async (db) => {
    let replayMs = nowMs - DAYS_IN_BUSINESS * DAY_MS;
    const replay: Runtime = {
      database: { db, transact: (work) => work(db) },
      clock: () => replayMs,
      installation,
    };
    const writer = { db, now: timestampOf(replayMs), changes: [] };
    const { campuses, userIds } = await addDemoOrganisation(writer, passwordHash);
    const signIn = (username: string): Promise<Actor> =>
      actAs(replay, userIds.get(username) ?? '', nowMs);

    const chance = new Chance(SEED);
    const admin = await signIn('admin');
    const courses = await addCourses(admin);
    const signUps = [];
    for (const campus of campuses) {
      const classes = await addClasses(admin, campus, courses, dateOf(nowMs));
      const desk = await signIn(`desk${campus.index + 1}`);
      signUps.push(...planSignUps(chance, classes, nowMs).map((planned) => ({ ...planned, desk })));
    }

    const studentIds = new Map<DemoStudent, string>();
    for (const { atMs, desk, student, target, charge } of signUps.toSorted(
      (a, b) => a.atMs - b.atMs,
    )) {
      replayMs = atMs;
      const studentId = studentIds.get(student);
      const who = studentId ? { studentId } : { student };
      const enrolment = await desk(contract.enrolments.signUp, {
        ...who,
        classId: target.id,
        charge,
      });
      studentIds.set(student, enrolment.studentId);
    }
    await addAnnouncements(
      admin,
      campuses[0]?.id ?? '',
      (days) => (replayMs = nowMs - days * DAY_MS),
    );
    await db.deleteFrom('session').execute();
  });
}
