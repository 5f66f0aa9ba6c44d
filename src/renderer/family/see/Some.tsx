import { useState, type ReactNode } from 'react';
import { Empty } from '@phone';

const AT_A_TIME = 20;

/** The first of many cards, and a button for more. */
export function Some({
  children,
  whenNone,
  first = AT_A_TIME,
}: {
  children: ReactNode[];
  whenNone?: string;
  /** Fewer, where something else follows them. */
  first?: number;
}): ReactNode {
  const [count, setCount] = useState(first);
  if (children.length === 0) return whenNone && <Empty>{whenNone}</Empty>;
  return (
    <>
      {children.slice(0, count)}
      {count < children.length && (
        <button className="quiet" onClick={() => setCount(count + AT_A_TIME)}>
          显示更多（还有 {children.length - count} 条）
        </button>
      )}
    </>
  );
}
