import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface Seen {
  method: string;
  url: URL;
  token: string | undefined;
  body: Record<string, unknown>;
}

/** An answer of the proxy's own; or `drop`, which lets the server act and loses its answer. */
export type Interference = { status: number; json: object } | 'drop' | undefined;

/** The network between a desk and its server, on loopback, where a test can watch and spoil it. */
export async function startProxy(target: string) {
  const proxy = {
    url: '',
    isDown: false,
    seen: [] as Seen[],
    interfere: (_call: Seen): Interference => undefined,
  };

  async function answer(request: IncomingMessage) {
    const sent = await buffer(request);
    const type = request.headers['content-type'] ?? 'application/json';
    const token = request.headers['x-access-token']?.toString();
    const call = {
      method: request.method!,
      url: new URL(request.url!, target),
      token,
      body: type.includes('json') ? JSON.parse(String(sent) || '{}') : {},
    };
    proxy.seen.push(call);
    const interference = proxy.interfere(call);
    if (typeof interference === 'object') return interference;

    const headers = { 'content-type': type, 'x-access-token': token ?? '' };
    const response = await fetch(target + request.url, {
      method: call.method,
      headers,
      ...(sent.length > 0 && { body: sent }),
    });
    return interference ? undefined : { status: response.status, json: await response.json() };
  }

  const server = createServer((request, response) => {
    if (proxy.isDown) return void request.socket.destroy();
    void answer(request)
      .catch(() => undefined)
      .then((reply) => {
        if (reply)
          response
            .writeHead(reply.status, { 'content-type': 'application/json' })
            .end(JSON.stringify(reply.json));
        else request.socket.destroy();
      });
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  proxy.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return proxy;
}
