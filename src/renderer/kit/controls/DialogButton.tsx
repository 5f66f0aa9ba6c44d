import { useRef, useState, type ReactNode } from 'react';
import { Opened, useOverlay, type Overlay } from '../display/Overlays';
import { ActionButton, ActionLink, type ActionProps } from './ActionButton';

interface Props extends Omit<ActionProps, 'onClick'> {
  dialog: Overlay;
}

/** Its dialog follows what the screen reads, and goes if the button does. */
export function DialogButton({ dialog, ...button }: Props): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <ActionButton {...button} onClick={() => setIsOpen(true)} />
      {isOpen && <Opened overlay={dialog} onClose={() => setIsOpen(false)} />}
    </>
  );
}

/** For a table's row. Its dialog keeps the row as it was when clicked, and outlives it. */
export function DialogLink({ dialog, ...link }: Omit<Props, 'type'>): ReactNode {
  const open = useOverlay();
  // A dialog that is still loading does not yet cover the link.
  const isOpen = useRef(false);
  function openOnce(): void {
    if (isOpen.current) return;
    isOpen.current = true;
    open((close) => (
      <Opened
        overlay={dialog}
        onClose={() => {
          isOpen.current = false;
          close();
        }}
      />
    ));
  }
  return <ActionLink {...link} onClick={openOnce} />;
}
