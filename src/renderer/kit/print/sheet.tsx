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
  css: string;
  body: ReactNode;
}

export const PX_PER_MM = 96 / 25.4;

// A page wider than it is long would be turned on its side.
const SHORTEST_ROLL_MM = 100;
// Screen and printer may break a line differently; this keeps a roll to one page.
const ROLL_SLACK_MM = 8;

/** React escapes every value, so nothing that a user typed can become markup. */
export function toJob(document: PrintDocument, paper: Paper, contentHeightPx = 0): PrintJob {
  const { widthMm, marginMm, heightMm: sheetMm } = papers[paper];
  const rollMm = Math.ceil(contentHeightPx / PX_PER_MM) + ROLL_SLACK_MM;
  const heightMm = sheetMm ?? Math.max(rollMm, SHORTEST_ROLL_MM);
  const pageCss = `
    @page { size: ${widthMm}mm ${heightMm}mm; margin: ${marginMm}mm }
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
