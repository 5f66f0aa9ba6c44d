import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { papers, type DocumentKind, type Paper, type PrintJob } from '@shared/host/printing';
import baseCss from './sheet.css?inline';

export interface PrintDocument {
  /** Paper and printer are remembered for each kind. */
  kind: DocumentKind;
  /** The first is used until the user picks another. */
  papers: [Paper, ...Paper[]];
  title: string;
  /** When the desk may have it print by itself, as in 收款后. */
  occasion?: string;
  css: string;
  body: ReactNode;
}

export const PX_PER_MM = 96 / 25.4;

// A page wider than it is long would be turned on its side.
const SHORTEST_ROLL_MM = 100;
// Screen and PDF may break a line differently; this keeps a roll to one page.
const ROLL_SLACK_MM = 8;

function lengthOf(paper: Paper, contentHeightPx?: number): number | null {
  const { heightMm } = papers[paper];
  if (heightMm !== null || contentHeightPx === undefined) return heightMm;
  return Math.max(Math.ceil(contentHeightPx / PX_PER_MM) + ROLL_SLACK_MM, SHORTEST_ROLL_MM);
}

/**
 * Chromium centres a page of a stated size on the driver's paper, which on a roll feeds a long blank.
 * So only the width is stated, for a driver whose paper is the whole roll or just what it can reach.
 */
function rollCss(paper: Paper): string {
  const { widthMm, marginMm } = papers[paper];
  const inkMm = widthMm - 2 * marginMm;
  return `
    @page { margin: ${marginMm}mm 0 }
    @media print {
      body { max-width: ${inkMm}mm; margin-left: clamp(0mm, (100% - ${inkMm}mm) / 2, ${marginMm}mm) }
    }`;
}

/**
 * React escapes every value, so nothing that a user typed can become markup.
 * A roll in a PDF is cut to `contentHeightPx`; a printer ends it by itself.
 */
export function toJob(document: PrintDocument, paper: Paper, contentHeightPx?: number): PrintJob {
  const { widthMm, marginMm, heightMm: sheetMm } = papers[paper];
  const heightMm = lengthOf(paper, contentHeightPx);
  const pageCss = `
    ${heightMm === null ? rollCss(paper) : `@page { size: ${widthMm}mm ${heightMm}mm; margin: ${marginMm}mm }`}
    @media screen {
      html { overflow: hidden }
      body { width: ${widthMm}mm; min-height: ${sheetMm ?? 0}mm; padding: ${marginMm}mm }
    }`;

  const page = renderToStaticMarkup(
    <html lang="zh-CN">
      <head>
        <meta charSet="utf-8" />
        <title>{document.title}</title>
        <style>{baseCss + document.css + pageCss}</style>
      </head>
      <body data-paper={paper}>{document.body}</body>
    </html>,
  );
  return { title: document.title, html: `<!doctype html>${page}`, widthMm, heightMm };
}
