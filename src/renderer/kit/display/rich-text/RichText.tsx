import type { MouseEvent, ReactNode } from 'react';
import { bridge } from '@base/host/bridge';
import { SafeHtml } from './SafeHtml';

function openLinkOutside(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link) return;
  event.preventDefault();
  if (URL.canParse(link.href)) void bridge.openExternal(link.href);
}

export function RichText({ html }: { html: string }): ReactNode {
  return <SafeHtml html={html} onClick={openLinkOutside} />;
}
