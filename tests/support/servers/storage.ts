import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

const postgresUrl = process.env['TEST_POSTGRES_URL'];
export const isOnPostgres = Boolean(postgresUrl);

async function administer(statement: string) {
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export const createFolder = () => mkdtemp(join(tmpdir(), '前台小李-'));

/** An empty data folder and, when the tests run on PostgreSQL, an empty database or a copy of `template`. */
export async function createStorage(template = 'template1') {
  const dataDir = await createFolder();
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  if (postgresUrl) await administer(`create database ${name} template ${template}`);
  return {
    dataDir,
    databaseUrl: postgresUrl && new URL(name, postgresUrl).href,
    async remove() {
      if (postgresUrl) await administer(`drop database ${name} with (force)`);
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
