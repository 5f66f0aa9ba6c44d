import { execFileSync } from 'node:child_process';

export function readPdf(filePath: string) {
  const poppler = (...[tool, ...args]: [string, ...string[]]) =>
    execFileSync(tool, args, { encoding: 'utf8' });
  const [, pages, widthPt] = /Pages: +(\d+)[^]*Page size: +([\d.]+)/.exec(
    poppler('pdfinfo', filePath),
  )!;
  // Folds full-width punctuation, and the look-alike radicals that some fonts map characters to.
  const text = poppler('pdftotext', '-layout', filePath, '-').normalize('NFKC').replace(/\s/g, '');
  return { text, pages: Number(pages), widthMm: Math.round((Number(widthPt) * 25.4) / 72) };
}
