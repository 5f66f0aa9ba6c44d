import sanitize from 'sanitize-html';
import { RICH_TEXT_TAGS, WEB_LINK } from '@shared/platform';

export function sanitiseRichText(html: string): string {
  return sanitize(html, {
    allowedTags: RICH_TEXT_TAGS,
    allowedAttributes: { a: ['href'] },
    transformTags: { h1: 'h2', div: 'p' },
    exclusiveFilter: ({ tag, attribs }) =>
      tag === 'a' && !WEB_LINK.test(attribs['href'] ?? '') && 'excludeTag',
  });
}

export function hasWords(html: string): boolean {
  return sanitize(html, { allowedTags: [] }).trim() !== '';
}

/** Plain text as a paragraph, in which none of it is markup. */
export function paragraphOf(text: string): string {
  return `<p>${text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</p>`;
}

/** The same, with a paragraph for each line. */
export function paragraphsOf(text: string): string {
  return text.split('\n').map(paragraphOf).join('');
}

const ESCAPED: Record<string, string> = { lt: '<', gt: '>', amp: '&' };

/** Sanitised HTML as lines of plain text. */
export function plainTextOf(html: string): string {
  const lines = html
    .replace(/<br \/>|(<\/(p|h[23]|li|pre|tr)>)+/g, '\n')
    .replace(/<\/t[dh]>/g, ' ');
  return sanitize(lines, { allowedTags: [] })
    .replace(/&(lt|gt|amp);/g, (_whole, name: string) => ESCAPED[name] ?? '')
    .trim();
}
