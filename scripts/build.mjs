import { ensureBuilt } from './lib/prepare.mjs';

ensureBuilt();
