// PostgreSQL's own programs for dumping and loading, which must be on the PATH.
import { execFile } from 'node:child_process';
import { rm, writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { rootCertificates } from 'node:tls';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { tableNames } from '../../areas/installed';
import { Refusal } from '../../http/refusal';
import type { Database } from '../database';
import { forLibpq } from './tls';

const LOCKS = { backup: 20_260_002, restore: 20_260_003 };

async function run(
  program: string,
  args: string[],
  options: { env?: NodeJS.ProcessEnv; signal?: AbortSignal } = {},
): Promise<void> {
  await promisify(execFile)(program, args, { ...options, maxBuffer: Infinity }).catch(
    ({ code, stderr = '' }: { code?: string | number; stderr?: string }) => {
      if (code === 'ENOENT')
        throw new Refusal(
          `服务器上没有 ${program}，请安装不低于数据库版本的 PostgreSQL 客户端工具`,
        );
      const lines = stderr.trim().split('\n');
      // The lines after an error may quote a family's record.
      const complaint = lines.find((line) => /error|错误/i.test(line)) ?? lines.at(-1);
      throw new Refusal(`${program} 没有成功（${complaint}）`);
    },
  );
}

/** `file` is the one at work, beside which the program's list of authorities is put. */
async function runOn(
  databaseUrl: string,
  file: string,
  [program, ...args]: [string, ...string[]],
  signal?: AbortSignal,
): Promise<void> {
  const [url, roots] = [new URL(databaseUrl), `${file}.roots`];
  const query = forLibpq(url.searchParams, roots);
  // By the environment, since anyone can read a process's arguments.
  const password = query.get('password') ?? decodeURIComponent(url.password);
  const env = { ...process.env, ...(password && { PGPASSWORD: password }) };
  query.delete('password');
  [url.password, url.search] = ['', query.toString().replaceAll('+', '%20')];
  await writeFile(roots, rootCertificates.join('\n'));
  try {
    await run(program, [...args, '--no-password', `--dbname=${url.href}`], { env, signal });
  } finally {
    await rm(roots);
  }
}

/** One consistent moment, read back from end to end. No login is in it, so none comes back to life. */
export async function dump(databaseUrl: string, file: string, signal?: AbortSignal): Promise<void> {
  const args = ['--format=custom', '--exclude-table-data=session', `--file=${file}`];
  await runOn(databaseUrl, file, ['pg_dump', ...args], signal);
  await run('pg_restore', [`--file=${devNull}`, file], { signal });
}

// An older dump would leave later tables standing, and later migrations would meet their own functions.
const dropOurs =
  (): string => `do $$ declare ours text[] := array['${tableNames().join("', '")}']; name text;
  begin
    for name in select distinct tgfoid::regprocedure::text
      from pg_trigger join pg_class on pg_class.oid = tgrelid
      where not tgisinternal and relname = any(ours) and pg_table_is_visible(tgrelid)
    loop execute 'drop function ' || name || ' cascade'; end loop;
    foreach name in array ours
    loop execute format('drop table if exists %I cascade', name); end loop;
  end $$`;

/** Replaces our tables with the dump's in one transaction: all of it happens, or none. */
export async function load(databaseUrl: string, file: string): Promise<void> {
  const script = `${file}.sql`;
  const asOurs = ['--clean', '--if-exists', '--no-owner', '--no-privileges'];
  const wholly = ['--single-transaction', '--set=ON_ERROR_STOP=1', '--no-psqlrc'];
  try {
    await run('pg_restore', [...asOurs, `--file=${script}`, file]);
    await runOn(databaseUrl, file, [
      'psql',
      ...wholly,
      `--command=${dropOurs()}`,
      `--file=${script}`,
    ]);
  } finally {
    await rm(script, { force: true });
  }
}

/** In one process of a server at a time. SQLite has only one. */
export function exclusively<Result>(
  { db, dialect }: Pick<Database, 'db' | 'dialect'>,
  lock: keyof typeof LOCKS,
  work: () => Promise<Result>,
): Promise<Result> {
  if (dialect === 'sqlite') return work();
  return db.connection().execute(async (holder) => {
    await sql`select pg_advisory_lock(${sql.lit(LOCKS[lock])})`.execute(holder);
    return work().finally(() => sql`select pg_advisory_unlock_all()`.execute(holder));
  });
}

/** Each running server keeps one connection listening. */
export async function isServed({ db }: Database): Promise<boolean> {
  const { rows } = await sql`select 1 from pg_stat_activity
    where datname = current_database() and query like 'listen %'`.execute(db);
  return rows.length > 0;
}

/** Says which database it is, and nothing that would open it. */
export function nameOfDatabase(databaseUrl: string): string {
  const { host, pathname } = new URL(databaseUrl);
  return host + pathname;
}
