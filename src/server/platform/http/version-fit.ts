import type { FastifyInstance, FastifyRequest } from 'fastify';
import { MISFIT_STATUS, PROTOCOL_HEADER, PROTOCOL_LEVEL } from '@shared/platform';
import manifest from '../../../../package.json' with { type: 'json' };
import { answer } from './answers';
import { isBrowser } from './tokens';

function misfitOf(request: FastifyRequest): string | undefined {
  const level = Number(request.headers[PROTOCOL_HEADER.toLowerCase()]);
  if (Number.isNaN(level) || level === PROTOCOL_LEVEL) return undefined;
  if (isBrowser(request)) return '服务器已更换版本，请刷新这个页面';
  return level < PROTOCOL_LEVEL
    ? `这台电脑上的程序太旧，请把它更新到服务器的版本（${manifest.version}）`
    : `服务器或主机上的程序（${manifest.version}）太旧，请先更新那一边`;
}

/** On every call, since either side may be updated while the other stays open. */
export function refuseMisfits(app: FastifyInstance): void {
  app.addHook('onRequest', (request, reply, proceed) => {
    const message = misfitOf(request);
    if (message) answer(reply, MISFIT_STATUS, { success: false, code: MISFIT_STATUS, message });
    else proceed();
  });
}
