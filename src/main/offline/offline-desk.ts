import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import { isForStaff, limits, type Endpoint, type Reply } from '@shared/platform';
import { handOver } from '@shared/admin';
import { checkIn, type QueuedEntry, type Visitor } from '@shared/desk';
import type { Client } from '@shared/host/client';
import { isOutage } from '@shared/host/offline';
import { verifyPassword } from '@shared/node/passwords';
import { answerWith, Declined, type Bench, type StandIn } from './stand-ins/answering';
import { counterStandIns } from './stand-ins/counter';
import { doorStandIns } from './stand-ins/door';
import { trialStandIns } from './stand-ins/trials';
import { WorkedCopy } from './stand-ins/worked-copy';
import { PATIENCE_MS } from './courier';
import type { Keeper, Surroundings } from './keeper';
import type { Kept } from './kept-copy';

type Around = Pick<Surroundings, 'request' | 'user' | 'onError'>;

const ownCalls = new Map(counterStandIns);
const standIns = new Map([...doorStandIns, ...trialStandIns]);
const MARKING = new Set([checkIn.add.path, checkIn.undo.path]);

/** Stands between the page and the server, and answers in the server's place while that is away. */
export class OfflineDesk {
  readonly #keeper: Keeper;
  readonly #around: Around;
  /** Each sees what the one before it has recorded. */
  readonly #answers = pLimit(1);

  constructor(keeper: Keeper, surroundings: Around) {
    this.#keeper = keeper;
    this.#around = surroundings;
  }

  readonly request: Client = async (endpoint, input) => {
    const ownCall = ownCalls.get(endpoint.path);
    if (ownCall) return this.#answer(endpoint, input, ownCall, 'queued');
    const hasCopy = this.#keeper.copy.current !== undefined;
    if (hasCopy && this.#keeper.status.isAway) {
      const reply = await this.#standIn(endpoint, input, 'queued');
      if (reply) return reply;
      // Sooner than the timeout, and with no doubt whether it was done.
      if (isForStaff(endpoint.access) && !endpoint.session)
        return { status: 'unreachable', body: null };
    }

    const hasStandIn = hasCopy && (standIns.has(endpoint.path) || this.#remembered(endpoint));
    const asked = hasStandIn ? { ...endpoint, timeoutMs: PATIENCE_MS } : endpoint;
    const reply = await this.#around.request(asked, input);
    if (!isOutage(reply)) return this.#heard(endpoint, input, reply);
    const inItsPlace = await this.#standIn(endpoint, input, 'sent');
    if (inItsPlace) this.#keeper.tell({ isAway: true });
    // One call that timed out may only have been a slow one.
    else if (hasCopy && !this.#keeper.status.isAway) void this.#keeper.catchUp();
    return inItsPlace ?? reply;
  };

  #heard(endpoint: Endpoint, { password }: Record<string, unknown>, reply: Reply): Reply {
    if (!reply.body?.success) return reply;
    if (endpoint.session === 'opens' && typeof password === 'string')
      this.#keeper.notePassword(password);
    if (endpoint.kind === 'command') this.#keeper.noteChange();
    if (MARKING.has(endpoint.path)) this.#keeper.copy.noteVisit(reply.body.result as Visitor);
    if (endpoint.session) void this.#keeper.catchUp();
    return reply;
  }

  #remembered({ path }: Endpoint): Reply | undefined {
    return this.#keeper.copy.current?.replies[path];
  }

  /** `progress` is `sent` where the server was asked first, and may have acted without answering. */
  async #standIn(
    endpoint: Endpoint,
    input: Record<string, unknown>,
    progress: QueuedEntry['progress'],
  ): Promise<Reply | undefined> {
    if (!this.#keeper.copy.current) return undefined;
    if (endpoint.path === handOver.take.path)
      return this.#answers(() => answerWith(endpoint, input, (parsed) => this.#unlock(parsed)));
    const standIn = standIns.get(endpoint.path);
    return standIn ? this.#answer(endpoint, input, standIn, progress) : this.#remembered(endpoint);
  }

  #requireCopy(): Kept {
    const kept = this.#keeper.copy.current;
    if (!kept) throw new Declined('本机没有可用的副本，请等服务器恢复');
    return kept;
  }

  async #answer(
    endpoint: Endpoint,
    input: Record<string, unknown>,
    standIn: StandIn,
    progress: QueuedEntry['progress'],
  ): Promise<Reply> {
    const amend: Bench['amend'] = (change) =>
      this.#keeper.queue.amend(this.#requireCopy().shiftName, change).catch((error: unknown) => {
        if (error instanceof Declined) throw error;
        this.#around.onError(error);
        throw new Declined('没能保存到本机，磁盘可能满了。请先记在纸上，并联系管理员');
      });
    const bench: Bench = {
      accepted: input['accepted'],
      amend,
      worked: () => {
        const { copy, shiftName } = this.#requireCopy();
        return new WorkedCopy(
          copy,
          this.#keeper.queue.shift(shiftName)?.entries ?? [],
          this.#keeper.copy.now,
        );
      },
      record: async (draft) => {
        const entry = { ...draft, entryId: randomUUID(), time: this.#keeper.copy.now, progress };
        await amend(({ entries }) => ({ entries: [...entries, entry] }));
        return entry;
      },
    };
    const reply = await this.#answers(() =>
      answerWith(endpoint, input, (parsed) => standIn(parsed, bench)),
    );
    this.#keeper.tell();
    return reply;
  }

  async #unlock(parsed: unknown): Promise<object> {
    const { username, password } = parsed as Record<'username' | 'password', string>;
    const [kept, userInfo] = [this.#requireCopy(), this.#around.user()];
    if (username.toLowerCase() !== userInfo?.username)
      throw Declined.at('username', `服务器断开时不能换人，只有${userInfo?.realname}能解锁`);
    if (!kept.passwordHash) throw new Declined('这次不是用密码登录的，服务器恢复后才能解锁');
    const wrongPasswords = (await verifyPassword(password, kept.passwordHash))
      ? 0
      : kept.wrongPasswords + 1;
    if (wrongPasswords >= limits.failedLogins) await this.#keeper.copy.wipe();
    else if (this.#keeper.copy.current === kept)
      await this.#keeper.copy.keep({ ...kept, wrongPasswords });
    this.#keeper.tell();
    if (wrongPasswords > 0) throw Declined.at('password', '用户名或密码错误');
    return { userInfo };
  }
}
