import { createContext, Suspense, use, useState, type ReactNode } from 'react';

export type Overlay = (close: () => void) => ReactNode;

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
        <Suspense key={entry.key}>
          {entry.overlay(() => setStack((all) => all.filter((other) => other !== entry)))}
        </Suspense>
      ))}
    </OpenOverlay>
  );
}

/** Opens a dialog in the present tab. */
export const useOverlay = (): ((overlay: Overlay) => void) => use(OpenOverlay);
