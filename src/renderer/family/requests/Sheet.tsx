import { createContext, useContext, useEffect, useRef, type ReactNode } from 'react';
import './requests.css';

export interface Counter {
  studentId: string;
  /** Shows a sheet, or with null none. */
  open: (sheet: ReactNode) => void;
  /** Reads the screen beneath again. */
  reload: () => void;
}

export const CounterContext = createContext<Counter | null>(null);

export function useCounter(): Counter {
  const counter = useContext(CounterContext);
  if (!counter) throw new Error('A sheet must be inside an AskScreen');
  return counter;
}

/** Rises over the screen. A tap beside it does not close it, which would lose what was typed. */
export function Sheet({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const { open } = useCounter();
  const sheet = useRef<HTMLElement>(null);
  useEffect(() => sheet.current?.focus(), []);
  return (
    <div className="ask-shade">
      <section
        ref={sheet}
        className="ask-sheet"
        role="dialog"
        aria-modal
        aria-label={title}
        tabIndex={-1}
      >
        <header className="row">
          <h2 className="grow">{title}</h2>
          <button type="button" className="ask-close" aria-label="关闭" onClick={() => open(null)}>
            ×
          </button>
        </header>
        {children}
      </section>
    </div>
  );
}

export function SheetButton(props: {
  sheet: ReactNode;
  isMain?: boolean;
  children: string;
}): ReactNode {
  const { open } = useCounter();
  return (
    <button className={props.isMain ? undefined : 'quiet'} onClick={() => open(props.sheet)}>
      {props.children}
    </button>
  );
}
