import type { StudyQuestion } from '@shared/study';
import type { Failure } from '@phone';
import { send } from './calls';

export type Reply = Partial<Pick<StudyQuestion, 'chosenOption' | 'written'>>;
type Replies = Record<number, Reply>;

export interface DraftState {
  /** By question number, as is `saved`. */
  unsent: Replies;
  /** `at` is by `performance.now()`. */
  saved: Record<number, { reply: Reply; at: number }>;
  failure?: Failure;
}

const RETRY_MS = 3000;

const keyOf = (paperId: string): string => `study:unsent:${paperId}`;

export function unsentOf(paperId: string): Replies {
  try {
    return JSON.parse(localStorage.getItem(keyOf(paperId)) ?? '{}') as Replies;
  } catch {
    return {};
  }
}

export function keepUnsent(paperId: string, unsent: Replies): void {
  try {
    if (Object.keys(unsent).length === 0) localStorage.removeItem(keyOf(paperId));
    else localStorage.setItem(keyOf(paperId), JSON.stringify(unsent));
  } catch {
    // A browser may forbid storage. The answers are still sent from memory.
  }
}

/** This phone's answer, unless the paper was read after it was saved: another phone may have changed it. */
export function withDraft(
  question: StudyQuestion,
  { unsent, saved }: DraftState,
  readAt: number,
): StudyQuestion {
  const last = saved[question.number];
  return { ...question, ...(last && last.at >= readAt && last.reply), ...unsent[question.number] };
}

/** Keeps each answer on the phone until the server has it. They go one at a time, so none overtakes. */
export class Drafts {
  static readonly #all = new Map<string, Drafts>();

  readonly #secret: string;
  readonly #paperId: string;
  readonly #listeners = new Set<() => void>();
  #state: DraftState;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sending: Promise<unknown> = Promise.resolve();

  private constructor(secret: string, paperId: string) {
    this.#secret = secret;
    this.#paperId = paperId;
    this.#state = { unsent: unsentOf(paperId), saved: {} };
  }

  /** One for each paper, which goes on sending after the student has left its screen. */
  static of(secret: string, paperId: string): Drafts {
    const key = `${secret}/${paperId}`;
    const drafts = Drafts.#all.get(key) ?? new Drafts(secret, paperId);
    Drafts.#all.set(key, drafts);
    return drafts;
  }

  readonly state = (): DraftState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Sends it within `waitMs`, however long the typing goes on. */
  put(number: number, reply: Reply, waitMs: number): void {
    this.#update({ unsent: { ...this.#state.unsent, [number]: reply } });
    if (waitMs === 0) void this.flush();
    else this.#flushIn(waitMs);
  }

  /** Gives the reason why something is still unsent, if it is. */
  flush(): Promise<Failure | undefined> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const sent = this.#sending.then(() => this.#sendAll());
    this.#sending = sent;
    return sent;
  }

  #flushIn(ms: number): void {
    this.#timer ??= setTimeout(() => void this.flush(), ms);
  }

  async #sendAll(): Promise<Failure | undefined> {
    for (const [key, reply] of Object.entries(this.#state.unsent)) {
      const number = Number(key);
      const input = { paperId: this.#paperId, number, ...reply };
      const { failure } = await send(this.#secret, 'answer', input);
      if (failure) {
        this.#update({ failure });
        if (failure.isPassing) this.#flushIn(RETRY_MS);
        return failure;
      }
      const { [number]: newest, ...others } = this.#state.unsent;
      const saved = { ...this.#state.saved, [number]: { reply, at: performance.now() } };
      this.#update({ saved, failure: undefined, ...(newest === reply && { unsent: others }) });
    }
    return undefined;
  }

  #update(change: Partial<DraftState>): void {
    this.#state = { ...this.#state, ...change };
    if (change.unsent) keepUnsent(this.#paperId, change.unsent);
    for (const listener of this.#listeners) listener();
  }
}
