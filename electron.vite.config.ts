import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

const resolve = { tsconfigPaths: true };

/** Each is `src/renderer/<name>/index.html`, served at `/<name>/`. */
const PHONE_PAGES = ['study', 'family', 'family/enquiry'];

/** These pages are fetched over mobile networks, so the server sends the copies in place of their files. */
function compressPhonePages({ dir = '' }: { dir?: string }): void {
  const pages = PHONE_PAGES.map((name) => readFileSync(join(dir, name, 'index.html'), 'utf8'));
  for (const [asset] of pages.join('').matchAll(/assets\/[\w.-]+/g))
    writeFileSync(join(dir, `${asset}.gz`), gzipSync(readFileSync(join(dir, asset))));
}

// Every library is bundled, so the packaged app and the server need no node_modules.
export default defineConfig({
  main: {
    resolve,
    build: {
      // The server shares this build, and also runs on plain Node.
      target: 'node20',
      externalizeDeps: false,
      rolldownOptions: {
        input: {
          index: 'src/main/launch.ts',
          'embedded-server': 'src/server/boot/embedded.ts',
          'sheet-worker': 'src/shared/node/sheet-worker.ts',
          'snapshot-worker': 'src/server/admin/backups/making/snapshot-worker.ts',
          'reader-worker': 'src/server/platform/db/sqlite/reader-worker.ts',
          'solver-worker': 'src/server/planning/timetable/solver/solver-worker.ts',
          'server-cli': 'src/server/boot/cli/launch.ts',
        },
        output: { chunkFileNames: '[name]-[hash].js' },
        // Optional speed-ups of pg and ws, and ali-oss's proxy support, which is not used.
        external: ['pg-native', 'bufferutil', 'utf-8-validate', 'proxy-agent'],
      },
    },
  },
  preload: {
    resolve,
    // A sandboxed preload cannot be an ES module.
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    resolve,
    plugins: [
      react(),
      // Pages live at paths such as /student/detail, where electron-vite's relative base would miss.
      { name: 'absolute-base', enforce: 'post', config: () => ({ base: '/' }) },
      { name: 'compress-phone-pages', writeBundle: compressPhonePages },
    ],
    build: {
      minify: true,
      chunkSizeWarningLimit: 1500,
      // Families' phones are older than Electron's Chromium.
      target: 'es2022',
      cssTarget: ['chrome99', 'safari15'],
      rolldownOptions: {
        input: {
          index: 'src/renderer/index.html',
          ...Object.fromEntries(
            PHONE_PAGES.map((name) => [basename(name), `src/renderer/${name}/index.html`]),
          ),
        },
      },
    },
  },
});
