// How a login travels: in a header, or for a browser in a cookie that its scripts cannot read.
import type { FastifyReply, FastifyRequest } from 'fastify';
import {
  BROWSER_HEADER,
  limits,
  SHOWN_HEADER,
  TOKEN_HEADER,
  type Endpoint,
} from '@shared/platform';

export function isBrowser(request: FastifyRequest): boolean {
  return BROWSER_HEADER.toLowerCase() in request.headers;
}

// Browsers share cookies between the ports of a host, and the demo may be on the next one.
function cookieName(request: FastifyRequest): string {
  return `campus-desk-${request.port ?? 'login'}`;
}

export function headerToken(request: FastifyRequest): string | undefined {
  return request.headers[TOKEN_HEADER.toLowerCase()]?.toString();
}

export function shownBy(request: FastifyRequest): string | undefined {
  return request.headers[SHOWN_HEADER.toLowerCase()]?.toString();
}

export function cookieToken(request: FastifyRequest): string | undefined {
  return request.cookies[cookieName(request)];
}

/**
 * An <img> or a frame cannot send the browser's header, so a call that only shows a file takes the
 * cookie alone. It changes nothing, and its answer forbids other origins to embed it.
 */
export function mayUseBareCookie(
  { headers }: FastifyRequest,
  { kind, download }: Endpoint,
): boolean {
  const site = headers['sec-fetch-site'] ?? 'none';
  return kind === 'query' && download === 'inline' && (site === 'same-origin' || site === 'none');
}

export function tokenOf(request: FastifyRequest, endpoint: Endpoint): string | undefined {
  if (isBrowser(request)) return cookieToken(request);
  const bareCookie = mayUseBareCookie(request, endpoint) ? cookieToken(request) : undefined;
  return headerToken(request) ?? bareCookie;
}

export function clearCookie(reply: FastifyReply): void {
  reply.clearCookie(cookieName(reply.request));
}

export function toCookie(reply: FastifyReply, result: unknown): object {
  const { token, ...rest } = result as { token: string };
  reply.setCookie(cookieName(reply.request), token, {
    path: '/',
    httpOnly: true,
    sameSite: 'strict',
    secure: 'auto',
    maxAge: limits.loginLifeMs / 1000,
  });
  return rest;
}
