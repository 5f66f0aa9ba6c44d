// Turns the news that is due into messages for the outbox.
import { DAY_MS, dateOf, timestampOf } from '@shared/platform';
import type { NewsKind } from '@shared/notices';
import {
  findRow,
  insertRows,
  newId,
  rowsWith,
  type Database,
  type Db,
  type Tables,
} from '@server/platform';
import { lacksConsent, NO_CONSENT } from '../sending/consent';
import { UNTRIED } from '../sending/queue';
import { greeting } from '../sending/wording';
import { recipientsOf } from '../wechat/recipients';
import { noteExpiries, tellExpiry } from './expiry';
import { isNight } from './hours';
import { tellInvitation } from './invitation';
import { tellLessonUsed, tellLowBalance } from './lesson-used';
import { OUTDATED, switchedOn, type Moment, type Story, type Subject, type Teller } from './story';
import { tellTimeChange } from './time-change';

/** Few, so that an arrival's notice never waits behind a whole morning's news. */
const AT_ONCE = 5;

const tellers: Record<NewsKind, Teller> = {
  lessonUsed: tellLessonUsed,
  lowBalance: tellLowBalance,
  timeChange: tellTimeChange,
  expiry: tellExpiry,
  invitation: tellInvitation,
};

export const momentOf = (db: Db, epochMs: number): Moment => ({
  db,
  epochMs,
  now: timestampOf(epochMs),
  today: dateOf(epochMs),
});

type Words = Pick<Tables['message'], 'text' | 'facts'>;

/** As things stand at this moment. */
export async function storyOf(
  moment: Moment,
  kind: NewsKind,
  subject: Subject,
): Promise<(Story & { words: Words }) | undefined> {
  const child = await findRow(moment.db, 'student', { id: subject.studentId });
  const story = child && !child.archiveTime && (await tellers[kind](moment, subject));
  if (!story) return undefined;
  const facts = JSON.stringify([child.name, ...story.facts]);
  return { ...story, words: { text: greeting(child.name, story.sentence), facts } };
}

async function writeUp(moment: Moment, news: Tables['news']): Promise<void> {
  const { db, now, epochMs } = moment;
  const { kind, studentId, subjectId, was } = news;
  const story = (await switchedOn(db, kind))[0] && (await storyOf(moment, kind, news));
  if (!story) return;
  const { key: batchId, isOfFamily, since = '', campusId, classId } = story;
  const told = await rowsWith(db, 'message', isOfFamily ? { batchId } : { batchId, studentId })
    .select(['openid', 'reason'])
    .where('createTime', '>=', since)
    .execute();
  const untold = (await recipientsOf(db, [studentId])).filter(({ openid }) =>
    told.every((message) => message.openid !== openid || message.reason === OUTDATED),
  );
  const reason = (await lacksConsent(db, studentId, moment.today)) ? NO_CONSENT : null;
  await insertRows(
    db,
    'message',
    untold.map(({ openid, recipient }): Tables['message'] => ({
      ...UNTRIED,
      ...story.words,
      id: newId(),
      campusId,
      classId,
      studentId,
      batchId,
      kind,
      subjectId,
      was,
      openid,
      recipient,
      status: reason ? 'unsent' : 'pending',
      reason,
      senderId: null,
      createTime: now,
      dueTime: now,
      expireTime: timestampOf(epochMs + DAY_MS),
    })),
  );
}

export class Newsroom {
  readonly #database: Database;
  #searchedDay: string | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Writes up the next few. False if none was due. */
  async writeSome(epochMs: number): Promise<boolean> {
    if (isNight(epochMs)) return false;
    const { db, transact } = this.#database;
    const { now, today } = momentOf(db, epochMs);
    if (this.#searchedDay !== today && (await switchedOn(db, 'expiry'))[0]) {
      await noteExpiries(momentOf(db, epochMs));
      this.#searchedDay = today;
    }
    const due = await db
      .selectFrom('news')
      .select('id')
      .where('dueTime', '<=', now)
      .orderBy('dueTime')
      .orderBy('id')
      .limit(AT_ONCE)
      .execute();
    for (const { id } of due)
      await transact(async (writing) => {
        // Whichever process deletes it writes it up, unless a desk has just put it off.
        const news = await writing
          .deleteFrom('news')
          .where('id', '=', id)
          .where('dueTime', '<=', now)
          .returningAll()
          .executeTakeFirst();
        if (news) await writeUp(momentOf(writing, epochMs), news);
      });
    return due.length > 0;
  }
}
