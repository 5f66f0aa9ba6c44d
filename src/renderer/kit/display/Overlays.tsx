import { createContext, Suspense, use, useState, type ReactElement, type ReactNode } from 'react';

/** A dialog, which closes itself through `useClose`; or a function, to do more on closing. */
export type Overlay = ReactElement | ((close: () => void) => ReactNode);

const Close = createContext<(() => void) | undefined>(undefined);

export function Opened({ overlay, onClose }: { overlay: Overlay; onClose: () => void }): ReactNode {
  return (
    <Close value={onClose}>
      <Suspense>{typeof overlay === 'function' ? overlay(onClose) : overlay}</Suspense>
    </Close>
  );
}

/** Closes the overlay around it. A dialog that a screen shows by its own state is given its `own` way. */
export function useClose(own?: () => void): () => void {
  const close = own ?? use(Close);
  if (!close) throw new Error('A dialog outside any overlay needs onClose');
  return close;
}

const OpenOverlay = createContext<(overlay: Overlay) => void>(() => undefined);

/** Holds dialogs on behalf of what is inside it, so that one outlives the row that opened it. */
export function Overlays({ children }: { children: ReactNode }): ReactNode {
  const [stack, setStack] = useState<{ key: number; overlay: Overlay }[]>([]);
  const [open] = useState(() => {
    let opened = 0;
    return (overlay: Overlay): void => {
      const entry = { key: ++opened, overlay };
      setStack((below) => [...below, entry]);
    };
  });
  return (
    <OpenOverlay value={open}>
      {children}
      {stack.map((entry) => (
        <Opened
          key={entry.key}
          overlay={entry.overlay}
          onClose={() => setStack((all) => all.filter((other) => other !== entry))}
        />
      ))}
    </OpenOverlay>
  );
}

/** Opens a dialog in the present tab. */
export const useOverlay = (): ((overlay: Overlay) => void) => use(OpenOverlay);
