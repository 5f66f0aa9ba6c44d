import type { FastifyInstance, FastifyRequest } from 'fastify';
import websocket from '@fastify/websocket';
import type { WebSocket } from 'ws';
import { timestampOf } from '@shared/platform';
import { authenticate, type Caller } from '../../access/caller';
import type { Runtime } from '../../calls/pipeline';
import { cameBySharing } from '../loopback';
import { Refusal } from '../refusal';
import { cookieToken, headerToken } from '../tokens';
import type { PushHub } from './hub';

const MAX_FRAME_BYTES = 1024;

/** A page cannot add a header to a socket, so its cookie counts if the page is our own. */
function tokenOf(request: FastifyRequest): string {
  const isOwnPage = URL.parse(request.headers.origin ?? '')?.host === request.host;
  return headerToken(request) ?? (isOwnPage ? cookieToken(request) : undefined) ?? '';
}

interface SharedDesk {
  realname: string;
  address: string;
  isBrowser: boolean;
}

export async function servePush(
  app: FastifyInstance,
  { database, clock }: Runtime,
  hub: PushHub,
  onSharedDesk: (socket: WebSocket, tokenHash: string, desk: SharedDesk) => void,
): Promise<void> {
  await app.register(websocket, {
    options: { maxPayload: MAX_FRAME_BYTES },
    // A desk that has lost its network would never answer a polite close.
    preClose(done) {
      for (const socket of app.websocketServer.clients) socket.terminate();
      app.websocketServer.close(() => done());
    },
  });
  const callers = new WeakMap<FastifyRequest, Caller>();
  app.get<{ Params: { userId: string }; Querystring: { changes?: string } }>(
    '/websocket/:userId',
    {
      websocket: true,
      async preValidation(request) {
        const caller = await authenticate(database.db, tokenOf(request), timestampOf(clock()));
        if (caller.id !== request.params.userId) throw Refusal.unauthenticated();
        callers.set(request, caller);
      },
    },
    (socket, request) => {
      const caller = callers.get(request);
      if (!caller) return;
      hub.add({
        socket,
        userId: caller.id,
        token: tokenOf(request),
        tokenHash: caller.tokenHash,
        membership: caller,
        wantsChanges: request.query.changes === '1',
      });
      if (!cameBySharing(request.raw)) return;
      const isBrowser = headerToken(request) === undefined;
      onSharedDesk(socket, caller.tokenHash, {
        realname: caller.realname,
        address: request.ip,
        isBrowser,
      });
    },
  );
}
