// News is noted as it happens, with no words. What it says is worked out again at each try to send it.
import type { NewsKind } from '@shared/notices';
import type { Db, PublicContext, Tables } from '@server/platform';
import { storedService } from '@server/admin';

/** Why a message was dropped. It does not count as told. */
export const OUTDATED = '发出前情况已有变化，不用再发';

/** Its `db` has every campus. */
export type Moment = Pick<PublicContext, 'db' | 'now' | 'today' | 'epochMs'>;

export type Subject = Pick<Tables['news'], 'id' | 'studentId' | 'subjectId' | 'was'>;

export interface Story {
  /** A parent is told once under each. */
  key: string;
  /** Once for all their children, and not once for each. */
  isOfFamily?: true;
  /** What was told before this time does not count. */
  since?: string;
  campusId: string;
  classId: string | null;
  sentence: string;
  /** A template's fields after the child's name. Each has room for 20 characters. */
  facts: [subject: string, time: string, detail: string];
}

/** Undefined if there is nothing to tell, as things now stand. */
export type Teller = (moment: Moment, subject: Subject) => Promise<Story | undefined>;

/** Those of the kinds for which the school has given a template. */
export async function switchedOn(db: Db, ...kinds: NewsKind[]): Promise<NewsKind[]> {
  const wechat = await storedService(db, 'wechat');
  return kinds.filter((kind) => wechat?.isEnabled && wechat.values[`${kind}Template`]);
}

/** What was sent between the backup and this time is forgotten, so nothing that may have been is told. */
export async function lastRestoreTime(db: Db): Promise<string> {
  const latest = await db
    .selectFrom('restoration')
    .select('createTime')
    .orderBy('place', 'desc')
    .executeTakeFirst();
  return latest?.createTime ?? '';
}
