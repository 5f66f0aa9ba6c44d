// Draws every icon and tray image in resources/ from icon.svg.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fail, outputOf, root } from './lib/project.mjs';

const APP_SIZES = [16, 24, 32, 48, 64, 128, 256];
// Windows at 100% to 300%.
const TRAY_SIZES = [16, 20, 24, 32, 40, 48];
// The slots of an .icns that hold PNG. The two smallest take another format, so macOS scales to those.
const ICNS_SLOTS = {
  ic11: 32,
  ic12: 64,
  ic07: 128,
  ic13: 256,
  ic08: 256,
  ic14: 512,
  ic09: 512,
  ic10: 1024,
};

if (!outputOf('rsvg-convert', ['--version']) || !outputOf('icotool', ['--version']))
  fail('This needs rsvg-convert and icotool. On Debian: apt-get install librsvg2-bin icoutils');

const icon = readFileSync(join(root, 'resources', 'icon.svg'), 'utf8');

function variant(viewBox, addition = '') {
  return icon
    .replace(/viewBox="[^"]*"/, `viewBox="${viewBox}"`)
    .replace('</svg>', `${addition}</svg>`);
}

function draw(svg, size) {
  return execFileSync('rsvg-convert', [`--width=${size}`, `--height=${size}`], { input: svg });
}

function ico(svg, sizes) {
  const scratch = mkdtempSync(join(tmpdir(), 'campus-desk-icons-'));
  const images = sizes.map((size) => {
    const file = join(scratch, `${size}.png`);
    writeFileSync(file, draw(svg, size));
    // Windows expects the largest as a PNG and the others as bitmaps.
    return size === 256 ? `--raw=${file}` : file;
  });
  const bytes = execFileSync('icotool', ['--create', '--bit-depth=32', ...images]);
  rmSync(scratch, { recursive: true });
  return bytes;
}

function icnsBlock(type, content) {
  const header = Buffer.alloc(8, type);
  header.writeUInt32BE(header.length + content.length, 4);
  return Buffer.concat([header, content]);
}

function icns(svg) {
  const images = Object.entries(ICNS_SLOTS).map(([slot, size]) => icnsBlock(slot, draw(svg, size)));
  return icnsBlock('icns', Buffer.concat(images));
}

const TILE = '32 32 448 448';
const plain = variant(TILE);
const unread = variant(
  TILE,
  '<circle cx="376" cy="136" r="92" fill="#f5222d" stroke="#fff" stroke-width="24"/>',
);
const template = variant(
  '96 95 320 320',
  '<style>#tile, #shine { display: none } circle, path { fill: #000 }</style>',
);
// Apple's grid gives the tile 824 of 1024 pixels.
const forDock = variant('-22 -22 556 556');

const files = {
  'icon.png': draw(icon, 256),
  'icon.ico': ico(plain, APP_SIZES),
  'icon.icns': icns(forDock),
  ...Object.fromEntries(
    [...APP_SIZES, 512].map((size) => [`icons/${size}x${size}.png`, draw(icon, size)]),
  ),
  'tray/plain.ico': ico(plain, TRAY_SIZES),
  'tray/unread.ico': ico(unread, TRAY_SIZES),
  'tray/plain.png': draw(plain, 48),
  'tray/unread.png': draw(unread, 48),
  'tray/plainTemplate.png': draw(template, 16),
  'tray/plainTemplate@2x.png': draw(template, 32),
};
for (const [name, bytes] of Object.entries(files)) {
  const file = join(root, 'resources', name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, bytes);
}
