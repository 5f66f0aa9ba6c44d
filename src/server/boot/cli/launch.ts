#!/usr/bin/env node
// The entry point of `campus-desk-server` and `npm run server`. An unfit Node may not even load the rest.
import { whyUnfit } from '@shared/node/node-version.mjs';
import { engines } from '../../../../package.json';

const obstacle = whyUnfit(process.versions.node, engines.node);
if (obstacle) {
  console.error(obstacle);
  process.exit(1);
}
await import('.');
