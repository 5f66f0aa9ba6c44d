import { dateOf, DAY_MS, timestampOf } from '@shared/platform';
import { hashPassword } from '@shared/node/passwords';
import {
  areas,
  Chance,
  dayKeeper,
  type Actor,
  type Database,
  type Runtime,
  type Stage,
} from '@server/platform';
import { addDemoOrganisation, DEMO_PASSWORD } from '@server/admin';
import { actAs, openLink } from './actor';
import { growChain } from './chain/grow';
import { chainSizes, type DemoSize } from './chain/plan';

const SEED = 20_260_901;
const DAYS_IN_BUSINESS = 200;

/** Replays the months up to today in one transaction, so an interrupted start leaves nothing. */
export async function fillWithDemo(
  { database, clock, installation }: Runtime,
  size: DemoSize,
): Promise<void> {
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  const nowMs = clock();
  const demos = await Promise.all(areas().flatMap(({ demo }) => demo?.() ?? []));
  const parts = demos.flatMap((demo) => demo.parts).toSorted(([one], [other]) => one - other);

  // Not serializable: so long a transaction would use up the predicate locks of a whole cluster.
  await database.db.transaction().execute(async (db) => {
    let replayMs = nowMs - DAYS_IN_BUSINESS * DAY_MS;
    const transact: Database['transact'] = (work) => work(db);
    const replay: Runtime = {
      database: { db, transact },
      beginDay: dayKeeper({ transact }, console.error),
      clock: () => replayMs,
      installation,
    };
    const writer = { db, now: timestampOf(replayMs), changes: [] };
    const { campuses, userIds } = await addDemoOrganisation(writer, passwordHash);
    const signIn = (who: string): Promise<Actor> => actAs(replay, userIds.get(who) ?? who, nowMs);

    const travelTo = (epochMs: number): void => void (replayMs = epochMs);
    const staffed = [];
    for (const campus of campuses)
      staffed.push({ ...campus, desk: await signIn(`desk${campus.index + 1}`) });
    // The first parts add the rest.
    const stage: Omit<Stage, 'courses' | 'classes'> = {
      db,
      admin: await signIn('admin'),
      signIn,
      openLink: (url: string) => openLink(replay, url),
      campuses: staffed,
      chance: new Chance(SEED),
      nowMs,
      today: dateOf(nowMs),
      isChain: size !== 'small',
      travelTo,
    };
    for (const [, fill] of parts) await fill(stage as Stage);
    if (size !== 'small') await growChain(stage as Stage, chainSizes[size], passwordHash);
    await db.deleteFrom('session').execute();
  });
}
