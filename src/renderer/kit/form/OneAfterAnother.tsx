import { Fragment, useState, type ReactNode } from 'react';

export interface InARun {
  /** Starts the editor afresh, for the next record. */
  onNext: () => void;
}

/** For records that are entered in a run, such as a course's lessons. */
export function OneAfterAnother({
  children,
}: {
  children: (onNext: InARun['onNext']) => ReactNode;
}): ReactNode {
  const [turn, setTurn] = useState(0);
  return <Fragment key={turn}>{children(() => setTurn(turn + 1))}</Fragment>;
}
