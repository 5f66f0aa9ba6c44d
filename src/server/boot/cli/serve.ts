import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { joinCodeOf } from '@shared/node/pinning';
import { isPrivateHost, type Storage } from '@server/platform';
import { chooseSecondPlace, ownIdentity, readBackupSettings } from '@server/admin';
import { startServer, type Server, type ServerOptions } from '../server';
import { misuse, typedPath, type Flags } from './flags';

export async function serve(storage: Storage, flags: Flags): Promise<void> {
  const { port = '', 'demo-data': demoData } = flags;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw misuse('--port takes a number from 0 to 65535.');
  }
  const { host, 'trust-proxy': trustProxy } = flags;
  const given = await tlsOf(flags);
  const needsOwnKey = !given && !trustProxy && !isPrivateHost(host) && !flags.demo;
  const own = needsOwnKey ? await ownIdentity(storage.dataDir, Date.now()) : undefined;
  const common: Partial<ServerOptions> = {
    pagesDir: join(import.meta.dirname, '../renderer'),
    logTo: process.stderr,
  };
  const main = await keepServing({
    ...common,
    ...storage,
    host,
    tls: given ?? own,
    trustProxy,
    port: Number(port),
    demo: demoSizeOf(flags),
  });
  if (demoData) {
    const demo = await keepServing({
      ...common,
      dataDir: typedPath(demoData),
      port: 0,
      demo: 'small',
    });
    main.installation.companionUrl = demo.url;
    demo.installation.companionUrl = main.url;
  }

  const secondPlace = flags['backup-folder'] && typedPath(flags['backup-folder']);
  // Only a new one must be there: a drive that is away is no reason to stay down.
  if (secondPlace && secondPlace !== (await readBackupSettings(storage.dataDir)).folder)
    await chooseSecondPlace(storage.dataDir, secondPlace);

  console.log(`Campus Desk is ready at ${main.url}`);
  if (own) console.log(`Desks choose 加入主机, with the join code ${joinCodeOf(own.cert)}`);
  const doubt = await main.installation.clockWatch.doubt();
  if (doubt) {
    console.log(
      `The clock says ${doubt.computerTime}, but the data was last in use at ${doubt.lastSeenTime} (China time). Nothing is saved until the clock is set right, or confirmed in the app or with --confirm-clock DATE.`,
    );
  }
  if (main.setupCode) {
    console.log(`To set it up from another computer, enter the code ${main.setupCode}`);
  }
}

/** Until a signal comes. After a restore it starts again at the same address. */
async function keepServing(options: ServerOptions): Promise<Server> {
  const first = await startServer({ ...options, onRestoreStaged });
  let current = Promise.resolve(first);

  function onRestoreStaged(): void {
    current = current.then(async ({ close, installation }) => {
      await close();
      const port = Number(new URL(first.url).port) || options.port;
      const next = await startServer({ ...options, port, onRestoreStaged });
      next.installation.companionUrl = installation.companionUrl;
      return next;
    });
  }

  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void current.then(({ close }) => close()));
  }
  return first;
}

function demoSizeOf({ demo }: Flags): ServerOptions['demo'] {
  if (demo === undefined || demo === 'small' || demo === 'medium' || demo === 'large') return demo;
  throw misuse('--demo takes small, medium or large.');
}

async function tlsOf({ 'tls-cert': cert, 'tls-key': key }: Flags): Promise<ServerOptions['tls']> {
  if (!cert && !key) return undefined;
  if (!cert || !key) throw misuse('--tls-cert and --tls-key go together.');
  const read = (file: string): Promise<string> => readFile(typedPath(file), 'utf8');
  return { cert: await read(cert), key: await read(key) };
}
