import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const pages = [
  ...readdirSync('.'),
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' }).map((name) => join('docs', name)),
].filter((name) => name.endsWith('.md'));

const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/^ *```[^]*?```/gm, '');

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function isBroken(page: string, link: string) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
}

const found = (pattern: RegExp) =>
  pages.flatMap((page) =>
    Array.from(proseOf(page).matchAll(pattern), ([, text]) => ({ page, text: text! })),
  );

test('every link in the docs leads somewhere', () => {
  const links = found(/\]\((?!https?:)([^)]+)\)/g);
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(({ page, text }) => isBroken(page, text))).toEqual([]);
});

test('every source file that the docs name exists', () => {
  // The walk-through names the files that its reader is to make.
  const named = found(/`((?:src|tests|bench|scripts)\/[\w./-]*)`/g).filter(
    ({ text }) => !/locker/i.test(text),
  );
  expect(named.length).toBeGreaterThan(30);
  expect(named.filter(({ text }) => !existsSync(text))).toEqual([]);
});
