import { halfWidth } from './typed-text';

export const BAD_SERVER_URL =
  '地址格式不正确，应类似 https://desk.example.com 或 192.168.1.20:8720';

/** A server's base URL from what was typed; without a scheme, a bare domain name means HTTPS. */
export function readServerUrl(typed: string): string | undefined {
  const text = halfWidth(typed);
  const isOnLocalNetwork = /^([\d.]+|[^/]+:\d+)(\/|$)/.test(text);
  const withScheme = text.includes('://')
    ? text
    : `${isOnLocalNetwork ? 'http' : 'https'}://${text}`;
  if (/\s/.test(text) || !URL.canParse(withScheme)) return undefined;
  const { protocol, origin, pathname, username } = new URL(withScheme);
  if (!/^https?:$/.test(protocol) || username) return undefined;
  return `${origin}${pathname.replace(/\/+$/, '')}`;
}
