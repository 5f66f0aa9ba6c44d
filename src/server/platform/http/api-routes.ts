import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Code, isByLink, type Endpoint } from '@shared/platform';
import type { Origin } from '../calls/handler';
import { runCall, type Route, type Runtime } from '../calls/pipeline';
import { Arrival } from '../files/disk';
import { answer } from './answers';
import { linkSecretOf, setMediaCookie } from './link-secrets';
import { isFromThisComputer } from './loopback';
import { Refusal } from './refusal';
import { clearCookie, isBrowser, shownBy, toCookie, tokenOf } from './tokens';
import { readForm, sendFile } from './transfers';

export function serveRoute(app: FastifyInstance, runtime: Runtime, route: Route): void {
  const { endpoint } = route;
  app.route({
    method: [...endpoint.methods],
    url: endpoint.path.replace('{path}', '*').replace(/\{(\w+)\}/g, ':$1'),
    exposeHeadRoute: false,
    async handler(request, reply) {
      let result = await callFrom(request, runtime, route);
      if (endpoint.download) return sendFile(reply, result as File, endpoint.download);

      if (isBrowser(request) && endpoint.session === 'opens') result = toCookie(reply, result);
      if (isBrowser(request) && endpoint.session === 'closes') clearCookie(reply);
      if (endpoint.opensMedia) setMediaCookie(reply, endpoint, result);
      const headline = { code: Code.ok, message: endpoint.done ?? '操作成功！' };
      return answer(reply, 200, {
        success: true,
        ...headline,
        ...endpoint.headline?.(result),
        result,
      });
    },
  });
}

/** For a request that no route took. A route for each wrong method would add a tenth to the server's start. */
export function wrongMethodOf(
  { method, url }: FastifyRequest,
  endpoints: readonly Endpoint[],
): Refusal | undefined {
  if (!['GET', 'POST', 'PUT', 'DELETE'].includes(method)) return undefined;
  const meant = endpoints.find(({ path }) =>
    new RegExp(`^${path.replace('{path}', '.*').replace(/\{\w+\}/g, '[^/?]*')}(\\?|$)`).test(url),
  );
  if (!meant) return undefined;
  const message = `不支持 ${method} 请求，请使用 ${meant.methods.join(' 或 ')}`;
  return new Refusal(message, { code: Code.wrongMethod });
}

async function callFrom(request: FastifyRequest, runtime: Runtime, route: Route): Promise<unknown> {
  const { upload, access } = route.endpoint;
  const token = (isByLink(access) ? linkSecretOf : tokenOf)(request, route.endpoint);
  const call = {
    token,
    shown: shownBy(request),
    origin: originOf(request),
    input: inputOf(request),
  };
  if (!upload) return runCall(runtime, route, call);
  const arrival = new Arrival(runtime.installation.dataDir);
  const readUpload = (): Promise<object> => readForm(request, upload, arrival);
  return runCall(runtime, route, { ...call, readUpload }).finally(() => arrival.discard());
}

function inputOf({ query, body, params }: FastifyRequest): Record<string, unknown> {
  if (body !== undefined && (typeof body !== 'object' || Array.isArray(body))) {
    throw new Refusal('请求内容须为 JSON 对象');
  }
  // Clients of this protocol send an empty value for a filter that is not in use.
  const filled = Object.entries(query as object).filter(([, value]) => value !== '');
  const { '*': path, ...named } = params as Record<string, string>;
  return { ...Object.fromEntries(filled), ...body, ...named, ...(path && { path }) };
}

function originOf(request: FastifyRequest): Origin {
  const { ip, protocol, host, headers } = request;
  const isOtherSite = headers.origin !== undefined && headers.origin !== `${protocol}://${host}`;
  return {
    address: ip,
    site: `${protocol}://${host}`,
    isLocal: isFromThisComputer(request) && !isOtherSite,
  };
}
