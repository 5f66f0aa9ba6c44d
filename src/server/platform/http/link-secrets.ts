// How a student's link travels: in a header, or to its own media in a cookie. Never in an address.
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LINK_HEADER, mediaPathOf, type Endpoint } from '@shared/platform';
import { mayUseBareCookie } from './tokens';

const COOKIE = 'campus-desk-link';

const headerSecret = ({ headers }: FastifyRequest): string | undefined =>
  headers[LINK_HEADER.toLowerCase()]?.toString();

export function linkSecretOf(request: FastifyRequest, endpoint: Endpoint): string | undefined {
  const cookie = mayUseBareCookie(request, endpoint) ? request.cookies[COOKIE] : undefined;
  return headerSecret(request) ?? cookie;
}

/** For a <video> or an <img>, which cannot send the header. It lasts until the browser is closed. */
export function setMediaCookie(reply: FastifyReply, result: unknown): void {
  reply.setCookie(COOKIE, headerSecret(reply.request) ?? '', {
    path: mediaPathOf((result as { linkId: string }).linkId),
    httpOnly: true,
    sameSite: 'strict',
    secure: 'auto',
  });
}
