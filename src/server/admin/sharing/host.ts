import type { FastifyInstance } from 'fastify';
import pLimit from 'p-limit';
import type { WebSocket } from 'ws';
import { timestampOf, type Clock } from '@shared/platform';
import { SHARING_PORT, type ConnectedDesk, type SharingStatus } from '@shared/admin';
import type { SharingState } from '@shared/host/embedded';
import { ownNetworks } from '@shared/node/local-network';
import { joinCodeOf } from '@shared/node/pinning';
import { newId, Refusal } from '@server/platform';
import { currentIdentity } from './identity';
import { openListener } from './listener';
import { readSharingSettings, writeSharingSettings, type SharingSettings } from './settings';

const RETRY_MS = 10_000;

export interface SharingOptions {
  /** Shares on this one of the computer's addresses, instead of all. */
  address?: string;
  onChange: (state: SharingState) => void;
}

interface Options extends SharingOptions {
  app: FastifyInstance;
  dataDir: string;
  clock: Clock;
  onError: (error: unknown) => void;
}

export function whyNotListening({ code }: NodeJS.ErrnoException, port: number): string {
  if (code === 'EADDRINUSE') return `端口 ${port} 已被别的程序占用，请关闭那个程序，或换一个端口`;
  if (code === 'EACCES') return `系统不允许使用端口 ${port}，请换一个端口`;
  if (code === 'EADDRNOTAVAIL') return '这台电脑现在没有指定给共享的那个网络地址';
  return '端口未能打开，详情见日志';
}

/** An office router's addresses come first; the others are often a VPN's or a virtual machine's. */
function likelyAddresses(): string[] {
  const rank = (address: string): number =>
    ['192.168.', '10.', '172.', ''].findIndex((prefix) => address.startsWith(prefix));
  return ownNetworks()
    .map(({ address }) => address)
    .filter((address) => !address.startsWith('169.254.'))
    .toSorted((one, other) => rank(one) - rank(other));
}

/** Shares the desktop app's server on the local network, and knows who is connected that way. */
export class SharingHost {
  readonly #options: Options;
  readonly #desks = new Map<WebSocket, { login: string; desk: ConnectedDesk }>();
  #settings: SharingSettings = { isOn: false, port: SHARING_PORT };
  #closeListener: (() => Promise<void>) | undefined;
  #failure: string | null = null;
  #retry: NodeJS.Timeout | undefined;
  readonly #lane = pLimit(1);

  constructor(options: Options) {
    this.#options = options;
  }

  get status(): Omit<SharingStatus, 'maySwitch' | 'isDemo'> {
    const { isOn, port, identity } = this.#settings;
    const { address } = this.#options;
    const isListening = this.#closeListener !== undefined;
    const addresses = address ? [address] : likelyAddresses();
    return {
      isOn,
      port,
      failure: this.#failure,
      addresses: isListening ? addresses.map((host) => `${host}:${port}`) : [],
      joinCode: isListening && identity ? joinCodeOf(identity.cert) : null,
      desks: this.#connected(),
    };
  }

  /** Takes up where the last run left off. A port that is taken never keeps the host from working. */
  resume(): Promise<void> {
    const { dataDir, onError } = this.#options;
    return this.#inTurn(async () => {
      const { isOn, port } = (this.#settings = await readSharingSettings(dataDir));
      if (!isOn || this.#closeListener) return;
      await this.#listen(port).catch((error: Error) => {
        if (!this.#failure) onError(error);
        this.#failure = whyNotListening(error, port);
        this.#retry = setTimeout(() => void this.resume(), RETRY_MS).unref();
      });
    }).catch(onError);
  }

  switchOn(port: number): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#closeListener && port === this.#settings.port) return;
      if (this.#closeListener) throw Refusal.at('port', '请先关闭共享，再更改端口');
      await this.#listen(port).catch((error: Error) => {
        this.#options.onError(error);
        throw Refusal.at('port', whyNotListening(error, port));
      });
    });
  }

  switchOff(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#save({ ...this.#settings, isOn: false });
      await this.#hangUp();
    });
  }

  /** Leaves the switch as it is, for the next start. */
  close(): Promise<void> {
    return this.#inTurn(() => this.#hangUp());
  }

  /** A desk counts as connected while its push socket is open. */
  welcome(socket: WebSocket, login: string, who: Omit<ConnectedDesk, 'id' | 'since'>): void {
    const desk = { ...who, id: newId(), since: timestampOf(this.#options.clock()) };
    this.#desks.set(socket, { login, desk });
    socket.once('close', () => this.#desks.delete(socket) && this.#report());
    this.#report();
  }

  /** One a login: a desk that has reconnected may have left a dead socket behind. */
  #connected(): ConnectedDesk[] {
    const byLogin = new Map([...this.#desks.values()].map(({ login, desk }) => [login, desk]));
    return [...byLogin.values()];
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    return this.#lane(() => work().finally(() => this.#report()));
  }

  async #listen(port: number): Promise<void> {
    const { app, address, clock, onError } = this.#options;
    const old = this.#settings;
    const identity = await currentIdentity(old.identity, clock());
    const close = await openListener(app, { identity, address, port, onError });
    try {
      // A plain start writes nothing, so a full disk does not cut the desks off.
      if (!old.isOn || port !== old.port || identity !== old.identity)
        await this.#save({ isOn: true, port, identity });
    } catch (error) {
      await close();
      throw error;
    }
    this.#closeListener = close;
    this.#stopRetrying();
  }

  async #hangUp(): Promise<void> {
    const close = this.#closeListener;
    this.#closeListener = undefined;
    this.#stopRetrying();
    for (const socket of this.#desks.keys()) socket.terminate();
    this.#desks.clear();
    await close?.();
  }

  #stopRetrying(): void {
    clearTimeout(this.#retry);
    this.#failure = null;
  }

  async #save(settings: SharingSettings): Promise<void> {
    await writeSharingSettings(this.#options.dataDir, settings);
    this.#settings = settings;
  }

  #report(): void {
    this.#options.onChange({ isOn: this.#settings.isOn, deskCount: this.#connected().length });
  }
}
