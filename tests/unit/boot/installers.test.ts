import { existsSync, readFileSync } from 'node:fs';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { DebugLogger } from 'builder-util';
import { expect, test } from 'vitest';
import { isSafeForUpdates } from '@shared/host/update-feed';

const config = await getConfig(process.cwd(), null, null);

test("the settings for all three systems pass electron-builder's schema, and name files that exist", async () => {
  const { win, mac, linux, nsis } = config;
  const validate = (settings: object) => validateConfiguration(settings, new DebugLogger(false));
  await validate(config);
  await expect(validate({ ...config, nsis: { ...nsis, misspelt: 1 } })).rejects.toThrow('nsis');

  const files = [win!.icon, mac!.icon, mac!.entitlements, mac!.entitlementsInherit, linux!.icon];
  expect(files.filter((file) => !existsSync(file!))).toEqual([]);
});

test("the app claims the id of the installer's shortcuts, and uninstalling keeps the data", () => {
  expect(readFileSync('src/main/launch.ts', 'utf8')).toContain(
    `setAppUserModelId('${config.appId}')`,
  );
  expect(config.nsis!.deleteAppDataOnUninstall).toBe(false);
});

test.each([
  ['https://updates.example.com/desk/', true],
  ['http://localhost:8080', true],
  ['http://[::1]:8080', true],
  ['http://updates.example.com', false],
  ['http://127.0.0.1.example.com', false],
  ['ftp://localhost', false],
  ['updates.example.com', false],
  ['https://a.example.com\nhttps://b.example.com', false],
])('updates from %j are allowed: %s', (address, isAllowed) => {
  expect(isSafeForUpdates(address)).toBe(isAllowed);
});
