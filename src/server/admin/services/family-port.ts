import type { FastifyInstance } from 'fastify';
import pLimit from 'p-limit';
import type { SettingsOf } from '@shared/admin';
import { Refusal, type Db } from '@server/platform';
import { whyNotListening } from '../sharing/host';
import { plainSettingsOf, publicAddressOf } from './settings';

/** What the port answers in place of the server's health, by which a test knows it. */
export const FAMILY_PORT_GREETING = 'campus-desk: families only';

/** For a port that was taken, and for settings that another process has changed. */
const LOOK_EVERY_MS = 10_000;

/** Gives the function that closes it. */
type Listen = (port: number) => Promise<() => Promise<void>>;

declare module '@server/platform' {
  interface Installation {
    familyPort: FamilyPort;
  }
}

/** Keeps the families' own port open while 家长页面地址 is switched on. */
export class FamilyPort {
  readonly #db: Db;
  readonly #onError: (error: unknown) => void;
  readonly #lane = pLimit(1);
  #open: { port: string; close: () => Promise<void> } | undefined;
  /** Set from the start until the stop. */
  #listen: Listen | undefined;
  #failure: string | undefined;
  /** Unless staff have been given the same one. */
  #ownHost: string | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(db: Db, onError: (error: unknown) => void) {
    this.#db = db;
    this.#onError = onError;
  }

  start(listen: Listen): Promise<void> {
    this.#listen = listen;
    this.#timer = setInterval(() => void this.follow(), LOOK_EVERY_MS).unref();
    return this.follow();
  }

  stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#listen = undefined;
    return this.#lane(() => this.#become(undefined));
  }

  /** Opens, moves or closes the port, as the settings now are. */
  follow(): Promise<void> {
    const db = this.#db;
    return this.#lane(async () => {
      if (!this.#listen) return;
      const wanted = await plainSettingsOf(db, 'familySite');
      const isOwn = wanted && wanted.publicUrl !== (await publicAddressOf(db));
      this.#ownHost = isOwn ? new URL(wanted.publicUrl).host : undefined;
      await this.#become(wanted);
    }).catch(this.#onError);
  }

  async requireOpen(): Promise<void> {
    await this.follow();
    if (!this.#open) throw new Refusal(this.#failure ?? '请先启用，再测试');
  }

  /** A tunnel that is pointed at the staff's port by mistake must not open their login to the world. */
  keepFamiliesOff(staffApp: FastifyInstance): void {
    staffApp.addHook('onRequest', ({ headers }, _reply, proceed) => {
      const hosts = [headers.host, headers['x-forwarded-host']];
      const isAstray = this.#ownHost !== undefined && hosts.includes(this.#ownHost);
      proceed(isAstray ? new Refusal('这个网址指向了别的端口，请告诉校区前台') : undefined);
    });
  }

  async #become(wanted: SettingsOf<'familySite'> | undefined): Promise<void> {
    if (wanted?.port === this.#open?.port) return;
    await this.#open?.close();
    this.#open = undefined;
    if (!wanted || !this.#listen) return;
    const { port } = wanted;
    try {
      this.#open = { port, close: await this.#listen(Number(port)) };
      this.#failure = undefined;
    } catch (error) {
      if (!this.#failure) this.#onError(error);
      this.#failure = whyNotListening(error as Error, Number(port));
    }
  }
}
