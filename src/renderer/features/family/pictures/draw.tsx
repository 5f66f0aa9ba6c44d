import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import css from './picture.css?inline';

/** A phone's, so that a chat shows the text at the size at which it was laid out. */
export const WIDTH_PX = 375;
const PNG = 'image/png';
const SHARPEST = 3;
/** Safari's limit on a canvas, which is the lowest. */
const MOST_PIXELS = 16_000_000;

/** React escapes every value, and an SVG in an image runs nothing and fetches nothing. */
export const markupOf = (body: ReactNode): string =>
  renderToStaticMarkup(
    <div className="picture" lang="zh-CN" style={{ width: WIDTH_PX }}>
      <style>{css}</style>
      {body}
    </div>,
    // XML allows none of these, and a name that was imported may hold one.
  ).replace(/[^\P{Cc}\n]|\p{Cs}|\p{NChar}/gu, '');

function layOut(markup: string): { xml: string; height: number } {
  const host = document.body.appendChild(document.createElement('div'));
  host.style.cssText = 'all: initial; position: fixed; visibility: hidden';
  const page = new DOMParser().parseFromString(markup, 'text/html').body;
  const xml = [...page.children].map((one) => new XMLSerializer().serializeToString(one)).join('');
  host.attachShadow({ mode: 'open' }).append(...page.children);
  const height = host.offsetHeight;
  host.remove();
  return { xml, height };
}

/** Gives a PNG's data URL. */
export async function draw(markup: string): Promise<string> {
  const { xml, height } = layOut(markup);
  const size = `width="${WIDTH_PX}" height="${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><foreignObject ${size}>${xml}</foreignObject></svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  await image.decode();

  const scale = Math.min(SHARPEST, Math.sqrt(MOST_PIXELS / (WIDTH_PX * height)));
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [WIDTH_PX * scale, height * scale];
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('No canvas to draw on');
  // A chat shows what is transparent as black.
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL(PNG);
}

/** False where the page has no clipboard, as without https, or the browser refuses it. */
export async function copyPicture(url: string): Promise<boolean> {
  // The page's policy would not let it fetch a data URL.
  const bytes = Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (byte) =>
    byte.charCodeAt(0),
  );
  try {
    await navigator.clipboard.write([
      new ClipboardItem({ [PNG]: new Blob([bytes], { type: PNG }) }),
    ]);
    return true;
  } catch {
    return false;
  }
}
