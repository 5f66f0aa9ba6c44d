import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startServer, type Server, type ServerOptions, type Storage } from '../server';
import { misuse, typedPath, type Flags } from './flags';

export async function serve(storage: Storage, flags: Flags): Promise<void> {
  const { port = '', 'demo-data': demoData } = flags;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw misuse('--port takes a number from 0 to 65535.');
  }
  const common: Partial<ServerOptions> = {
    host: flags.host,
    tls: await tlsOf(flags),
    trustProxy: flags['trust-proxy'],
    pagesDir: join(import.meta.dirname, '../renderer'),
    logTo: process.stderr,
  };
  const server = await startServer({ ...common, ...storage, port: Number(port), demo: flags.demo });
  const servers = [server];
  if (demoData) {
    const dataDir = typedPath(demoData);
    const demo = await startServer({ ...common, dataDir, port: 0, demo: true });
    server.installation.companionUrl = demo.url;
    demo.installation.companionUrl = server.url;
    servers.push(demo);
  }

  closeOnSignal(servers);
  console.log(`Campus Desk is ready at ${server.url}`);
  if (server.setupCode) {
    console.log(`To set it up from another computer, enter the code ${server.setupCode}`);
  }
}

async function tlsOf({ 'tls-cert': cert, 'tls-key': key }: Flags): Promise<ServerOptions['tls']> {
  if (!cert && !key) return undefined;
  if (!cert || !key) throw misuse('--tls-cert and --tls-key go together.');
  const read = (file: string): Promise<string> => readFile(typedPath(file), 'utf8');
  return { cert: await read(cert), key: await read(key) };
}

function closeOnSignal(servers: Server[]): void {
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void Promise.all(servers.map((server) => server.close())));
  }
}
