import { readdir, rm } from 'node:fs/promises';
import { enableCompileCache, flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';
import { log } from './log';

const AFTER_START_MS = 3000;

/** Spares main and the server compiling their code at each launch. Node ignores a cache that does not fit. */
export function keepCompiledCode(): void {
  const [parent, version] = [join(app.getPath('userData'), 'Compiled Code'), app.getVersion()];
  enableCompileCache(join(parent, version));
  // The server's process inherits this.
  process.env['NODE_COMPILE_CACHE'] = join(parent, version);

  async function tidyUp(): Promise<void> {
    flushCompileCache();
    const outdated = (await readdir(parent)).filter((name) => name !== version);
    await Promise.all(outdated.map((name) => rm(join(parent, name), { recursive: true })));
  }
  setTimeout(() => {
    tidyUp().catch((error: unknown) => log.warn('Compiled code could not be tidied', error));
  }, AFTER_START_MS).unref();
}
