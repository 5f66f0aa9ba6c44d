import axios, { type CreateAxiosDefaults } from 'axios';
import { NONE_ACCEPTED, type Endpoint, type InputOf, type ResultOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { createClient, type Vault } from '@shared/host/client';

export const DEMO_PASSWORD = 'demo123456';

/** The product's own client, with its login held in memory. */
export class ApiUser {
  token: string | undefined;
  readonly #client;

  constructor(
    baseURL: string,
    token?: string,
    headers: Record<string, string> = {},
    transport: CreateAxiosDefaults = {},
  ) {
    this.token = token;
    const vault: Vault = {
      token: () => this.token,
      open: (opened) => Promise.resolve(void (this.token = opened)),
      update: () => undefined,
      clear: () => (this.token = undefined),
    };
    this.#client = createClient(
      axios.create({ baseURL, proxy: false, headers, ...transport }),
      vault,
    );
  }

  static async signedIn(baseURL: string, username: string, password = DEMO_PASSWORD) {
    const user = new ApiUser(baseURL);
    await user.call(contract.session.login, { username, password });
    return user;
  }

  send(endpoint: Endpoint, input: object = {}) {
    return this.#client(endpoint, { ...input });
  }

  /** The result of a call that must succeed. */
  async call<E extends Endpoint>(endpoint: E, input?: InputOf<E>) {
    const { status, body } = await this.send(endpoint, input as object);
    if (!body?.success) throw new Error(`${endpoint.path} failed (${status}): ${body?.message}`);
    return body.result as ResultOf<E>;
  }

  /** What a screen would show before this command is saved. With nothing to show, it is saved. */
  async consequences<E extends Endpoint>(endpoint: E, input: InputOf<E>) {
    const { body } = await this.send(endpoint, { accepted: NONE_ACCEPTED, ...(input as object) });
    if (!body?.success && !body?.consequences)
      throw new Error(`${endpoint.path}: ${body?.message}`);
    return body.consequences ?? [];
  }

  /** The envelope of a call that must be refused. */
  async refusal(endpoint: Endpoint, input?: object) {
    const { status, body } = await this.send(endpoint, input);
    if (!body || body.success || Number(status) >= 500) {
      throw new Error(`${endpoint.path} was not refused (${status}): ${body?.message}`);
    }
    return { ...body, field: body.fieldErrors?.[0]?.path.join('.') };
  }
}
