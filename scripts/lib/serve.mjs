import { ensureBuilt } from './prepare.mjs';

/** In this process, so that a signal sent to it reaches the server. */
export async function serve(args) {
  ensureBuilt();
  process.argv.splice(2, Infinity, ...args);
  await import('../../out/main/server-cli.js');
}
