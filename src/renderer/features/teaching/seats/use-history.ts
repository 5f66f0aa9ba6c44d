import { useState } from 'react';

const MOST_STEPS = 200;

export interface History<Value> {
  present: Value;
  /** `merges` replaces the last step if that was of the same kind, as when a slider is dragged. */
  set: (value: Value, merges?: string) => void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
}

export function useHistory<Value>(first: Value): History<Value> {
  const [{ steps, at, lastKind }, setState] = useState<{
    steps: Value[];
    at: number;
    lastKind?: string;
  }>({ steps: [first], at: 0 });
  return {
    present: steps[at] as Value,
    set(value, merges) {
      const kept = steps.slice(0, merges && merges === lastKind ? at : at + 1).slice(-MOST_STEPS);
      setState({ steps: [...kept, value], at: kept.length, lastKind: merges });
    },
    undo: at > 0 ? () => setState({ steps, at: at - 1 }) : undefined,
    redo: at < steps.length - 1 ? () => setState({ steps, at: at + 1 }) : undefined,
  };
}
