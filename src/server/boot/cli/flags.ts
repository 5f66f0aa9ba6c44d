import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { StartupError, type Storage } from '@server/platform';

export const USAGE = `Usage: campus-desk-server --data DIR --port N [options]
In a checkout: npm run server -- --data DIR --port N [options]

  --data DIR          The folder for the data; made if missing
  --port N            0 takes any free port
  --host H            The address to listen on (default 127.0.0.1). On a network it speaks
                      HTTPS with a key of its own, unless a certificate or a proxy is given
  --db URL            Use this PostgreSQL database (postgres://…); or set CAMPUS_DESK_DB
  --tls-cert FILE     Speak HTTPS with this certificate chain (PEM)
  --tls-key FILE      Its private key
  --trust-proxy LIST  Believe the X-Forwarded-* headers from these addresses or ranges
  --backup-folder DIR The second place for backups, best on another disk; it is remembered
  --demo[=SIZE]       Serve the demo, to this computer only: small (default), medium or large
  --demo-data DIR     Also serve a demo from DIR, offered on the first page to this computer

Instead of --port, to do one thing and exit:

  --reset-password ACCOUNT  Give an account a new password, and print it
  --confirm-clock DATE      Say that this computer's clock is right, and today is DATE (YYYY-MM-DD)
  --backup [--to FOLDER]    Back up now, to both places or to this folder
  --restore FOLDER          Restore this backup, or the newest in this folder; another computer's
                            recovery code is read from CAMPUS_DESK_PASSPHRASE
  --move-to-postgres        Copy the SQLite data in DIR to the empty database of --db`;

const options = {
  data: { type: 'string' },
  port: { type: 'string' },
  host: { type: 'string' },
  db: { type: 'string' },
  'tls-cert': { type: 'string' },
  'tls-key': { type: 'string' },
  'trust-proxy': { type: 'string' },
  demo: { type: 'string' },
  'demo-data': { type: 'string' },
  'reset-password': { type: 'string' },
  'confirm-clock': { type: 'string' },
  'move-to-postgres': { type: 'boolean' },
  backup: { type: 'boolean' },
  'backup-folder': { type: 'string' },
  to: { type: 'string' },
  restore: { type: 'string' },
  help: { type: 'boolean' },
} as const;

export type Flags = ReturnType<typeof parseArgs<{ options: typeof options }>>['values'];

export function readFlags(): Flags {
  // The parser has no flag whose value may be left out.
  const args = process.argv.slice(2).map((arg) => (arg === '--demo' ? '--demo=small' : arg));
  return parseArgs({ args, options }).values;
}

export const misuse = (what: string): StartupError => new StartupError(`${what}\n\n${USAGE}`);

/** npm runs scripts from the project's folder; paths are meant from where it was called. */
export const typedPath = (path: string): string => resolve(process.env['INIT_CWD'] ?? '.', path);

export function storageOf({ data, db }: Flags): Storage {
  if (!data) throw misuse('--data is required.');
  // In the environment, the database's password does not show in the list of processes.
  const databaseUrl = db ?? (process.env['CAMPUS_DESK_DB'] || undefined);
  if (databaseUrl !== undefined && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new StartupError('--db takes a URL that starts with postgres://');
  }
  return { dataDir: typedPath(data), databaseUrl };
}
