import { execFileSync } from 'node:child_process';
import { chromium, expect, type Page } from '@playwright/test';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

/** The system's own: Chromium on Linux, Chrome elsewhere. */
export function launchChromium() {
  if (process.platform !== 'linux' && !process.env['TEST_CHROMIUM_PATH'])
    return chromium.launch({ channel: 'chrome', args: QUIET });
  const executablePath =
    process.env['TEST_CHROMIUM_PATH'] ??
    execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: QUIET });
}

/** A small phone, which is closed after `work`. No page of it may throw or break its policy. */
export async function onPhone(work: (page: Page) => Promise<void>) {
  const browser = await launchChromium();
  try {
    const phone = await browser.newContext({
      viewport: { width: 360, height: 680 },
      isMobile: true,
      hasTouch: true,
    });
    const problems: string[] = [];
    phone.on('weberror', (error) => problems.push(error.error().message));
    phone.on(
      'console',
      (line) => /Security Policy/.test(line.text()) && problems.push(line.text()),
    );
    await work(await phone.newPage());
    expect(problems).toEqual([]);
  } finally {
    await browser.close();
  }
}
