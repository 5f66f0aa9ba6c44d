// The part of electron-builder.yml that has to be code.
import { findElectron } from './lib/electron-runtime.mjs';
import { ensureBuilt } from './lib/prepare.mjs';

const updateFeed = process.env.CAMPUS_DESK_UPDATE_FEED ?? '';
// The app would refuse it, and every desk installed from this build would stay behind.
if (updateFeed && !/^(https:\/\/|http:\/\/127\.0\.0\.1:)\S+$/.test(updateFeed))
  throw new Error('CAMPUS_DESK_UPDATE_FEED must be an https:// address.');

export default {
  // Even when empty: left out, it is guessed from the git remote, and a feed set later lacks its files.
  publish: { provider: 'generic', url: updateFeed },
  extraMetadata: { updateFeed },

  beforePack: () => ensureBuilt(),

  /** Packs the runtime that `npm start` uses when that is not the official download. */
  electronDist({ platformName }) {
    const runtime = platformName === process.platform ? findElectron() : undefined;
    return runtime && !runtime.isOfficial ? runtime.directory : undefined;
  },
};
