import { createRequire } from 'node:module';

/** Electron and Node 22.13 have SQLite built in; on older Nodes a package has the same API. */
export function loadDriver(): typeof import('node:sqlite') {
  return (
    process.getBuiltinModule('node:sqlite') ??
    (createRequire(import.meta.url)('@photostructure/sqlite') as typeof import('node:sqlite'))
  );
}
