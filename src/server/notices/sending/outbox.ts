import { setImmediate } from 'node:timers/promises';
import { timestampOf, type Topic } from '@shared/platform';
import { isNews } from '@shared/notices';
import {
  rowsWith,
  updateRows,
  type ClockWatch,
  type Database,
  type Tables,
} from '@server/platform';
import { sendTemplateMessage, settingsOf, WechatFailure } from '@server/admin';
import { byDay, isNight } from '../news/hours';
import { momentOf, Newsroom, storyOf } from '../news/newsroom';
import { OUTDATED } from '../news/story';
import { logForWechat, unbindEveryChildOf } from '../wechat/binding';
import { pageUrlOf, recipientsOf } from '../wechat/recipients';
import { lacksConsent, NO_CONSENT } from './consent';
import { templateDataOf } from './template-fields';
import { placeOf, type Facts } from './wording';

const SECOND_MS = 1000;
const LOOK_EVERY_MS = 5 * SECOND_MS;
/** Longer than an attempt can take. After it, the message is free again for any process. */
const CLAIM_MS = 60 * SECOND_MS;
/** Within WeChat's ten minutes of remembering what it has sent, with room for one more attempt. */
const SAFE_TO_REPEAT_MS = 8 * 60 * SECOND_MS;
const FIRST_PAUSE_MS = 5 * SECOND_MS;
const LONGEST_PAUSE_MS = 120 * SECOND_MS;
const HOLD_MS = 10 * 60 * SECOND_MS;
export const MAY_HAVE_GONE = '不知道微信是否已发出。为免重复，不再自动重发，请向家长确认';

type Message = Tables['message'];

/** Sends the queued messages. All that it knows is in the database, so it can stop at any moment. */
export class Outbox {
  readonly #database: Database;
  readonly #dataDir: string;
  readonly #clock: ClockWatch;
  readonly #onError: (error: unknown) => void;
  readonly #onChange: ((topic: Topic) => void) | undefined;
  readonly #newsroom: Newsroom;
  #timer: NodeJS.Timeout | undefined;
  #round = Promise.resolve();
  #isAnotherDue = false;

  constructor(
    database: Database,
    dataDir: string,
    clock: ClockWatch,
    onError: (error: unknown) => void,
    onChange?: (topic: Topic) => void,
  ) {
    this.#onChange = onChange;
    this.#newsroom = new Newsroom(database);
    this.#database = database;
    this.#dataDir = dataDir;
    this.#clock = clock;
    this.#onError = onError;
  }

  start(): void {
    this.#timer = setInterval(() => void this.flush(), LOOK_EVERY_MS).unref();
    void this.flush();
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#timer = undefined;
    await this.#round;
  }

  /** Resolves once everything that is due now has been tried. */
  flush(): Promise<void> {
    if (this.#isAnotherDue) return this.#round;
    this.#isAnotherDue = true;
    this.#round = this.#round
      .then(async () => {
        this.#isAnotherDue = false;
        // The database may answer without yielding, and the desks' calls must get their turn.
        while (this.#timer && (await this.#doNext())) await setImmediate();
      })
      .catch(this.#onError);
    return this.#round;
  }

  #at(offsetMs = 0): string {
    return timestampOf(this.#clock.now() + offsetMs);
  }

  async #doNext(): Promise<boolean> {
    if (await this.#clock.doubt()) return false;
    if (await this.#sendNext()) return true;
    const hasWritten = await this.#newsroom.writeSome(this.#clock.now());
    if (hasWritten) this.#onChange?.('notice');
    return hasWritten;
  }

  async #sendNext(): Promise<boolean> {
    const { db } = this.#database;
    const message = await rowsWith(db, 'message', { status: 'pending' })
      .selectAll()
      .where('dueTime', '<=', this.#at())
      .orderBy('dueTime')
      .limit(1)
      .executeTakeFirst();
    if (!message) return false;
    // In doubt from before it is sent, in case this process does not live to hear the answer.
    const claimed = await db
      .updateTable('message')
      .set({
        attempts: message.attempts + 1,
        dueTime: this.#at(CLAIM_MS),
        doubtTime: message.doubtTime ?? this.#at(),
      })
      .where('id', '=', message.id)
      .where('status', '=', 'pending')
      .where('attempts', '=', message.attempts)
      .returning('id')
      .executeTakeFirst();
    if (claimed) await updateRows(db, 'message', { id: message.id }, await this.#attempt(message));
    return true;
  }

  /** `message` is as it was before the claim. Gives what is to be changed in it. */
  async #attempt(message: Message): Promise<Partial<Message>> {
    const { id, kind, doubtTime, studentId } = message;
    const { db } = this.#database;
    const moment = momentOf(db, this.#clock.now());
    const giveUp = (reason: string, status: Message['status'] = 'failed'): Partial<Message> =>
      doubtTime ? { status: 'unknown', reason: MAY_HAVE_GONE } : { status, reason };
    if (doubtTime && doubtTime <= this.#at(-SAFE_TO_REPEAT_MS)) return giveUp(MAY_HAVE_GONE);
    if (message.expireTime <= this.#at())
      return giveUp(`直到过期都没能发出：${message.reason ?? '服务器没有运行'}`);
    const wechat = await settingsOf(db, this.#dataDir, 'wechat');
    const [templateId, fields] = [wechat?.[`${kind}Template`], wechat?.[`${kind}Fields`]];
    if (!wechat || !templateId || !fields) return giveUp('微信通知已停用');
    const bound = (await recipientsOf(db, [studentId])).find(
      ({ openid }) => openid === message.openid,
    );
    if (!bound) return giveUp('家长的微信已解绑');
    // What a member of staff has sent goes at once, in the words that they saw.
    const isUnattended = isNews(kind) && !message.senderId;
    const goesByItself = isUnattended || kind === 'arrival' || kind === 'departure';
    if (goesByItself && (await lacksConsent(db, studentId, moment.today)))
      return giveUp(NO_CONSENT, 'unsent');
    if (isUnattended && isNight(moment.epochMs))
      return { doubtTime, dueTime: byDay(moment.epochMs) };
    const { text, facts } = message;
    const words = isUnattended
      ? (await storyOf(moment, kind, { ...message, subjectId: message.subjectId ?? '' }))?.words
      : { text, facts };
    if (!words) return giveUp(OUTDATED, 'unsent');

    const sent = await sendTemplateMessage(wechat, this.#clock.now(), {
      touser: bound.openid,
      template_id: templateId,
      data: templateDataOf(JSON.parse(words.facts) as Facts, fields),
      url: await pageUrlOf(db, this.#dataDir, bound, ...placeOf(kind, studentId)),
      client_msg_id: id,
    }).catch(WechatFailure.caught);
    if (typeof sent === 'string')
      return { ...words, status: 'sent', reason: null, wechatError: null, wechatId: sent };

    const { remedy, message: reason, wechatError } = sent;
    if (remedy === 'stranger') await this.#unbind(bound.openid);
    if (remedy === 'stranger' || remedy === 'final') return { ...giveUp(reason), wechatError };
    const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** message.attempts, LONGEST_PAUSE_MS);
    if (remedy === 'doubt') return { reason, wechatError, dueTime: this.#at(pauseMs) };
    return {
      reason,
      wechatError,
      doubtTime,
      dueTime: this.#at(remedy === 'later' ? pauseMs : HOLD_MS),
    };
  }

  async #unbind(openid: string): Promise<void> {
    await this.#database.transact(async (db) => {
      const writer = { db, now: this.#at(), changes: [] };
      await unbindEveryChildOf(writer, openid);
      await logForWechat(writer, '家长取消关注');
    });
    this.#onChange?.('student');
  }
}
