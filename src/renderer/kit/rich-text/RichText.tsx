import DOMPurify from 'dompurify';
import type { MouseEvent, ReactNode } from 'react';
import { RICH_TEXT_TAGS, WEB_LINK } from '@shared/rules/rich-text';
import { bridge } from '../../app/host/bridge';
import './rich-text.css';

const ALLOWED = {
  ALLOWED_TAGS: RICH_TEXT_TAGS,
  ALLOWED_ATTR: ['href'],
  ALLOWED_URI_REGEXP: WEB_LINK,
  ALLOW_DATA_ATTR: false,
};

function openLinkOutside(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link) return;
  event.preventDefault();
  if (URL.canParse(link.href)) void bridge.openExternal(link.href);
}

/** Sanitised here as well as by our server, since another server of this protocol may not. */
export function RichText({ html }: { html: string }): ReactNode {
  const safe = { __html: DOMPurify.sanitize(html, ALLOWED) };
  // oxlint-disable-next-line react/no-danger -- the one place that may
  return <div className="rich-text" onClick={openLinkOutside} dangerouslySetInnerHTML={safe} />;
}
