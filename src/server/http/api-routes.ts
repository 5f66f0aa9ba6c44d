import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Code } from '@shared/contract/envelope';
import { Refusal } from '../refusal';
import { answer } from './answers';
import type { Origin } from './handler';
import { runCall, type Route, type Runtime } from './pipeline';
import { clearCookie, isBrowser, toCookie, tokenOf } from './tokens';

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|::ffff:127\.\d+\.\d+\.\d+|\[?::1\]?)$/;

export function serveRoute(app: FastifyInstance, runtime: Runtime, route: Route): void {
  const { endpoint } = route;
  app.route({
    method: ['GET', 'POST', 'PUT', 'DELETE'],
    url: endpoint.path.replace(/\{(\w+)\}/g, ':$1'),
    exposeHeadRoute: false,
    async handler(request, reply) {
      if (!endpoint.methods.some((method) => method === request.method)) {
        const message = `不支持 ${request.method} 请求，请使用 ${endpoint.methods.join(' 或 ')}`;
        throw new Refusal(message, { code: Code.wrongMethod });
      }
      const call = { token: tokenOf(request), origin: originOf(request), input: inputOf(request) };
      let result = await runCall(runtime, route, call);

      if (isBrowser(request) && endpoint.session === 'opens') result = toCookie(reply, result);
      if (isBrowser(request) && endpoint.session === 'closes') clearCookie(reply);
      const message = endpoint.done ?? '操作成功！';
      return answer(reply, 200, { success: true, code: Code.ok, message, result });
    },
  });
}

function inputOf({ query, body, params }: FastifyRequest): Record<string, unknown> {
  if (body !== undefined && (typeof body !== 'object' || Array.isArray(body))) {
    throw new Refusal('请求内容须为 JSON 对象');
  }
  // Clients of this protocol send an empty value for a filter that is not in use.
  const filled = Object.entries(query as object).filter(([, value]) => value !== '');
  return { ...Object.fromEntries(filled), ...body, ...(params as object) };
}

function originOf({ ip, host, hostname, headers }: FastifyRequest): Origin {
  const isProxied = 'x-forwarded-for' in headers || 'forwarded' in headers;
  const isOtherSite = headers.origin !== undefined && headers.origin !== `http://${host}`;
  return {
    address: ip,
    isLocal: LOOPBACK.test(ip) && LOOPBACK.test(hostname) && !isProxied && !isOtherSite,
  };
}
