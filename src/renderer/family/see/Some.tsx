import { useState, type ReactNode } from 'react';
import { Empty } from '@phone';

const AT_A_TIME = 20;

/** The first of many cards, and a button for more. */
export function Some({
  children,
  whenNone,
}: {
  children: ReactNode[];
  whenNone: string;
}): ReactNode {
  const [count, setCount] = useState(AT_A_TIME);
  if (children.length === 0) return <Empty>{whenNone}</Empty>;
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
