import { createRequire } from 'node:module';

type Driver = typeof import('node:sqlite');

/** Node 22 warns that the module is experimental, in plain text amid the log's JSON. */
function builtIn(): Driver | undefined {
  const emitWarning = process.emitWarning.bind(process);
  process.emitWarning = () => undefined;
  try {
    return process.getBuiltinModule('node:sqlite');
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** Electron and Node 22.13 have SQLite built in; on Node 20 a package has the same API. */
export function loadDriver(): Driver {
  return builtIn() ?? (createRequire(import.meta.url)('@photostructure/sqlite') as Driver);
}
