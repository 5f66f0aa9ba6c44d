// The entry point of `npm run server`.
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { migrate } from './db/migrate';
import { StartupError } from './refusal';
import { openDatabase, startServer, type Server, type ServerOptions } from './server';
import { recoverAccount } from './session/accounts';

const USAGE = `Usage: npm run server -- --data DIR --port N [options]

  --data DIR       The folder for the data; made if missing
  --port N         0 takes any free port
  --host H         The address to listen on (default 127.0.0.1)
  --db URL         Use this PostgreSQL database (postgres://…) instead of SQLite
  --demo           Fill an empty database with the demo; a filled one is left alone
  --demo-data DIR  Also serve a demo from DIR on a port of its own, offered on the first page

       npm run server -- --data DIR [--db URL] --reset-password ACCOUNT`;

const flags = {
  data: { type: 'string' },
  port: { type: 'string' },
  host: { type: 'string' },
  db: { type: 'string' },
  demo: { type: 'boolean' },
  'demo-data': { type: 'string' },
  'reset-password': { type: 'string' },
  help: { type: 'boolean' },
} as const;

async function main(): Promise<void> {
  const { values } = parseArgs({ options: flags });
  if (values.help) return console.log(USAGE);
  const { data, port = '', db, 'demo-data': demoData } = values;
  if (!data) throw new StartupError(`--data is required.\n\n${USAGE}`);
  if (db !== undefined && !/^postgres(ql)?:\/\//.test(db)) {
    throw new StartupError('--db takes a URL that starts with postgres://');
  }
  // npm runs scripts from the project's folder; paths are meant from where it was called.
  const folder = (path: string): string => resolve(process.env['INIT_CWD'] ?? '.', path);
  const username = values['reset-password'];
  if (username) return resetPassword({ dataDir: folder(data), databaseUrl: db }, username);
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new StartupError(`--port takes a number from 0 to 65535.\n\n${USAGE}`);
  }

  const common: Partial<ServerOptions> = {
    host: values.host,
    pagesDir: join(import.meta.dirname, '../renderer'),
    logger: { stream: process.stderr },
  };
  const server = await startServer({
    ...common,
    dataDir: folder(data),
    port: Number(port),
    databaseUrl: db,
    demo: values.demo,
  });
  const servers = [server];
  if (demoData) {
    const demo = await startServer({ ...common, dataDir: folder(demoData), port: 0, demo: true });
    server.installation.companionUrl = demo.url;
    demo.installation.companionUrl = server.url;
    servers.push(demo);
  }

  closeOnSignal(servers);
  console.log(`Campus Desk is ready at ${server.url}`);
  if (!server.isSetUp) {
    console.log(
      `To set it up from another computer, enter the code ${server.installation.setupCode}`,
    );
  }
}

async function resetPassword(
  storage: Pick<ServerOptions, 'dataDir' | 'databaseUrl'>,
  username: string,
): Promise<void> {
  const database = await openDatabase(storage, console.error);
  try {
    await migrate(database);
    const password = await recoverAccount(database, username.toLowerCase());
    console.log(`The password of ${username} is now ${password}`);
  } finally {
    await database.db.destroy();
  }
}

function closeOnSignal(servers: Server[]): void {
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void Promise.all(servers.map((server) => server.close())));
  }
}

main().catch((error: unknown) => {
  // An error with a code comes from the system, the database or the flags, and explains itself.
  const isPlain = error instanceof StartupError || (error instanceof Error && 'code' in error);
  console.error('Campus Desk:', isPlain && error.message ? error.message : error);
  process.exit(1);
});
