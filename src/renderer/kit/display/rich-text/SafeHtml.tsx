import DOMPurify from 'dompurify';
import type { MouseEventHandler, ReactNode } from 'react';
import { RICH_TEXT_TAGS, WEB_LINK } from '@shared/platform';
import './rich-text.css';

const ALLOWED = {
  ALLOWED_TAGS: RICH_TEXT_TAGS,
  ALLOWED_ATTR: ['href'],
  ALLOWED_URI_REGEXP: WEB_LINK,
  ALLOW_DATA_ATTR: false,
};

/** Sanitised here as well as by our server, since another server of this protocol may not. */
export function SafeHtml(props: { html: string; onClick?: MouseEventHandler }): ReactNode {
  const safe = { __html: DOMPurify.sanitize(props.html, ALLOWED) };
  // oxlint-disable-next-line react/no-danger -- the one place that may
  return <div className="rich-text" onClick={props.onClick} dangerouslySetInnerHTML={safe} />;
}
