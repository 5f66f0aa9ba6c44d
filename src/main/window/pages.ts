import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol } from 'electron';
import { APP_ORIGIN, CONTENT_SECURITY_POLICY } from '@shared/platform';
import type { ServerConnection } from '../connection/connection';
import { isFileView, proxyFile } from '../files/file-proxy';

const PAGES_DIR = join(import.meta.dirname, '../renderer');
const ASSET_PATH = /^\/assets\/[\w-][\w.-]*$/;

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/** Vite's own server while developing. */
export const pagesOrigin = (!app.isPackaged && process.env['ELECTRON_RENDERER_URL']) || APP_ORIGIN;

export function isOwnPage(url: string): boolean {
  return url.startsWith(`${pagesOrigin}/`);
}

/** Serves the built assets by name, the server's files, and the one page for every route. */
export function servePages(connection: ServerConnection): void {
  protocol.handle('app', async (request) => {
    const { pathname } = new URL(request.url);
    if (isFileView(pathname)) return proxyFile(connection, request);
    const file = ASSET_PATH.test(pathname) ? pathname : 'index.html';
    const body = await readFile(join(PAGES_DIR, file)).catch(() => null);
    return new Response(body, {
      status: body ? 200 : 404,
      headers: {
        'content-type': CONTENT_TYPES[extname(file)] ?? 'application/octet-stream',
        'content-security-policy': CONTENT_SECURITY_POLICY,
      },
    });
  });
}
