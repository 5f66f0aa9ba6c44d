// The part of electron-builder.yml that has to be code.
import { findElectron } from './lib/electron-runtime.mjs';
import { ensureBuilt } from './lib/prepare.mjs';

export default {
  beforePack: () => ensureBuilt(),

  /** Packs the runtime that `npm start` uses when that is not the official download. */
  electronDist({ platformName }) {
    const runtime = platformName === process.platform ? findElectron() : undefined;
    return runtime && !runtime.isOfficial ? runtime.directory : undefined;
  },
};
