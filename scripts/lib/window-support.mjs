import { findElectron, NO_RUNTIME } from './electron-runtime.mjs';
import { isRoot, outputOf } from './project.mjs';

const DEBIAN_LIBRARIES =
  'libgtk-3-0 libnss3 libasound2 libgbm1 libxss1 libnotify4 libsecret-1-0 fonts-noto-cjk';

/** Chromium refuses to sandbox itself as root; everyone else keeps the sandbox. */
export const sandboxFlags = isRoot ? ['--no-sandbox'] : [];

function hasDisplay() {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

/** `{ runtime }` if a window can open here, else `{ obstacle }`, which says what to do about it. */
export function checkWindowSupport() {
  if (!hasDisplay()) {
    return {
      obstacle:
        'There is no display. Run this from a desktop session, or install xvfb and use `xvfb-run npm start`.',
    };
  }
  return checkRuntime();
}

/** The same, for those who bring a display of their own. */
export function checkRuntime() {
  const runtime = findElectron();
  if (!runtime) return { obstacle: NO_RUNTIME };

  const links = process.platform === 'linux' ? outputOf('ldd', [runtime.executable]) : '';
  const missing = links?.match(/\S+(?= => not found)/g);
  if (!missing) return { runtime };
  return {
    obstacle: `These libraries are missing: ${[...new Set(missing)].join(', ')}. On Debian or Ubuntu: sudo apt-get install ${DEBIAN_LIBRARIES}`,
  };
}
