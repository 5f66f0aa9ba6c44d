import { execFileSync } from 'node:child_process';
import { chromium } from '@playwright/test';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

/** The system's own. */
export function launchChromium() {
  const executablePath =
    process.env['TEST_CHROMIUM_PATH'] ??
    execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: QUIET });
}
