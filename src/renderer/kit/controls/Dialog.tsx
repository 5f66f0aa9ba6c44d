import { Modal, type ModalProps } from 'antd';
import { use, type ReactNode } from 'react';
import { useClose } from '../display/Overlays';
import { OwnTab, useIsTabActive } from '../page/own-tab';

export interface DialogProps extends Pick<
  ModalProps,
  'title' | 'width' | 'footer' | 'zIndex' | 'children'
> {
  fillsWindow?: boolean;
  /** By default, it closes the overlay that it is in. */
  onClose?: () => void;
}

const FIELDS = 'input:enabled:not(.ant-pagination *)';

/** antd shows the body a frame after mounting it, too late for React's own `autoFocus`. */
function focusFirstControl(body: HTMLElement | null): (() => void) | undefined {
  if (!body) return undefined;
  const visibility = new ResizeObserver(() => {
    if (!body.checkVisibility() || body.contains(document.activeElement)) return;
    (
      body.querySelector<HTMLElement>('[data-focus-first]') ??
      body.querySelector<HTMLElement>(FIELDS)
    )?.focus();
  });
  visibility.observe(body);
  return () => visibility.disconnect();
}

/** Open for as long as it is mounted, so each opening starts afresh. It hides with its tab. */
export function Dialog({
  onClose,
  width = 800,
  footer = null,
  fillsWindow,
  children,
  ...modal
}: DialogProps): ReactNode {
  const { url } = use(OwnTab);
  const isActive = useIsTabActive();
  return (
    <Modal
      {...modal}
      open={isActive}
      rootClassName={fillsWindow ? 'full-dialog' : url ? 'page-dialog' : 'app-dialog'}
      width={width}
      footer={footer}
      mask={{ closable: false }}
      closable={{ 'aria-label': '关闭' }}
      onCancel={useClose(onClose)}
    >
      <div ref={focusFirstControl}>{children}</div>
    </Modal>
  );
}
