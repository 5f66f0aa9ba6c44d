// How a link travels: in a header, or to its own media in a cookie. Never in an address.
import type { FastifyReply, FastifyRequest } from 'fastify';
import {
  FAMILY_PATH,
  isByLink,
  linkHeaders,
  mediaPathOf,
  STUDY_PATH,
  type Endpoint,
} from '@shared/platform';
import { mayUseBareCookie } from './tokens';

const COOKIE = 'campus-desk-link';

const headerSecret = ({ headers }: FastifyRequest, { access }: Endpoint): string | undefined =>
  isByLink(access) ? headers[linkHeaders[access].toLowerCase()]?.toString() : undefined;

export function linkSecretOf(request: FastifyRequest, endpoint: Endpoint): string | undefined {
  const cookie = mayUseBareCookie(request, endpoint) ? request.cookies[COOKIE] : undefined;
  return headerSecret(request, endpoint) ?? cookie;
}

/** For a <video> or an <img>, which cannot send the header. It lasts until the browser is closed. */
export function setMediaCookie(reply: FastifyReply, endpoint: Endpoint, result: unknown): void {
  const page = endpoint.access === 'familyLink' ? FAMILY_PATH : STUDY_PATH;
  reply.setCookie(COOKIE, headerSecret(reply.request, endpoint) ?? '', {
    path: mediaPathOf((result as { linkId: string }).linkId, page),
    httpOnly: true,
    sameSite: 'strict',
    secure: 'auto',
  });
}
