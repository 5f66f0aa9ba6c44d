import { XMLParser } from 'fast-xml-parser';
import { z } from '@shared/platform';
import type { SettingsOf, SetupStatus } from '@shared/admin';
import { Refusal, type Db } from '@server/platform';
import { fetchText, unreadable } from './fetch-text';
import { plainSettingsOf, publicAddressOf } from './settings';

const CAS = '统一身份认证服务器';

export interface Cas extends SettingsOf<'cas'> {
  /** Always ours, never the caller's: a ticket issued to another site must not open this one. */
  service: string;
}

export async function casOf(db: Db, options?: { evenIfOff: boolean }): Promise<Cas | undefined> {
  const [settings, address] = [
    await plainSettingsOf(db, 'cas', options),
    await publicAddressOf(db),
  ];
  return settings && address ? { ...settings, service: `${address}/` } : undefined;
}

/** `renew` has CAS ask for the password: desks are shared, and its cookie outlives a lock or a sign-out. */
export function signOnAddressesOf({ serverUrl, service }: Cas): SetupStatus['signOn'] {
  return {
    loginUrl: `${serverUrl}/login?service=${encodeURIComponent(service)}&renew=true`,
    service,
  };
}

// Values stay text, or the user 007 would become 7.
const parser = new XMLParser({
  removeNSPrefix: true,
  ignoreAttributes: (name) => name !== 'code',
  attributeNamePrefix: '',
  parseTagValue: false,
});

const Verdict = z.union([
  z.object({ authenticationFailure: z.object({ code: z.string() }) }),
  z.object({ authenticationSuccess: z.object({ user: z.string().min(1) }) }),
]);
const Answer = z.object({ serviceResponse: Verdict });

function readVerdict(xml: string): z.infer<typeof Verdict> {
  // No CAS server sends one, and its entities could expand without bound.
  if (/<!DOCTYPE/i.test(xml)) throw unreadable(CAS);
  try {
    return Answer.parse(parser.parse(xml)).serviceResponse;
  } catch {
    throw unreadable(CAS);
  }
}

/**
 * Whom the ticket was issued to; undefined if it is unknown, used or expired.
 * A ticket survives one attempt, good or bad, so there is no second.
 */
export async function holderOfTicket(cas: Cas, ticket: string): Promise<string | undefined> {
  const path = cas.protocol === 'v3' ? '/p3/serviceValidate' : '/serviceValidate';
  const query = new URLSearchParams({ service: cas.service, ticket, renew: 'true' }).toString();
  const verdict = readVerdict(await fetchText(CAS, `${cas.serverUrl}${path}?${query}`));
  if ('authenticationSuccess' in verdict) return verdict.authenticationSuccess.user;

  const { code } = verdict.authenticationFailure;
  if (code.startsWith('INVALID_TICKET')) return undefined;
  throw new Refusal(
    code.includes('SERVICE')
      ? `${CAS}不认可本系统的地址，请管理员在那里登记 ${cas.service}`
      : `${CAS}没能完成验证，请稍后再试`,
  );
}
