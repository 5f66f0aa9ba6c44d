// `sslmode` as libpq means it, so that one URL serves this server and PostgreSQL's own tools alike.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type pg from 'pg';
import { parseIntoClientConfig } from 'pg-connection-string';
import { StartupError } from '../../http/refusal';

const TLS_PARAMETER = /^(ssl|sslmode|sslrootcert|sslcert|sslkey|uselibpqcompat)=/;

type Tls = pg.ClientConfig['ssl'];

export interface Route {
  /** Without what it says of TLS, which `pg` would read in its own way. */
  connectionString: string;
  /** In the order in which to try them; false is without TLS. */
  ways: Tls[];
}

function usualRootCertificate(): string | undefined {
  const { APPDATA } = process.env;
  const folder = APPDATA ? join(APPDATA, 'postgresql') : join(homedir(), '.postgresql');
  return [join(folder, 'root.crt')].find(existsSync);
}

function trustOf(asked: URLSearchParams): { mode: string; root: string | undefined } {
  const { PGSSLMODE, PGSSLROOTCERT } = process.env;
  const root = asked.get('sslrootcert') ?? PGSSLROOTCERT ?? usualRootCertificate();
  const isStrict = root === 'system' || ['true', '1'].includes(asked.get('ssl') ?? '');
  const mode = asked.get('sslmode') ?? PGSSLMODE ?? (isStrict ? 'verify-full' : 'prefer');
  return { mode, root };
}

function waysOf(asked: URLSearchParams): Tls[] {
  const { mode, root } = trustOf(asked);
  if (root === 'system' && mode !== 'verify-full')
    throw new StartupError('sslrootcert=system needs sslmode=verify-full.');
  if (mode === 'verify-ca' && !root)
    throw new StartupError('sslmode=verify-ca needs sslrootcert, the file of the authority.');

  function tlsAs(sslmode: string): Tls {
    const files = {
      sslrootcert: root === 'system' ? null : root,
      sslcert: asked.get('sslcert'),
      sslkey: asked.get('sslkey'),
    };
    const query = new URLSearchParams({ sslmode, uselibpqcompat: 'true' });
    for (const [name, file] of Object.entries(files)) if (file) query.set(name, file);
    return parseIntoClientConfig(`postgres://any/?${query.toString()}`).ssl;
  }

  // The library knows the modes that insist on TLS, but never falls back.
  switch (mode) {
    case 'disable':
      return [false];
    case 'allow':
      return [false, tlsAs('require')];
    case 'prefer':
      return [tlsAs('require'), false];
    case 'no-verify':
      return [tlsAs('prefer')];
    case 'require':
    case 'verify-ca':
    case 'verify-full':
      return [tlsAs(mode)];
    default:
      throw new StartupError(`sslmode=${mode} is not one of PostgreSQL's modes.`);
  }
}

export function routeOf(url: string): Route {
  const [address, query = ''] = url.split(/\?(.*)/s);
  const others = query.split('&').filter((parameter) => !TLS_PARAMETER.test(parameter));
  const connectionString = `${address}?${others.join('&')}`;
  const isSocket = parseIntoClientConfig(connectionString).host?.startsWith('/');
  return { connectionString, ways: isSocket ? [false] : waysOf(new URLSearchParams(query)) };
}

/** The same for libpq, which lacks the driver's own spellings and knows no public authority. */
export function forLibpq(asked: URLSearchParams, publicRoots: string): URLSearchParams {
  const { mode, root } = trustOf(asked);
  const said = new URLSearchParams(asked);
  for (const name of ['ssl', 'uselibpqcompat']) said.delete(name);
  said.set('sslmode', mode === 'no-verify' ? 'require' : mode);
  if (mode === 'verify-full' && (root ?? 'system') === 'system')
    said.set('sslrootcert', publicRoots);
  return said;
}
