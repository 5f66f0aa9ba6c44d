import { useEffect, useEffectEvent } from 'react';
import type { FilterValues } from './choices';
import type { Filtering } from './use-filters';

type Value = FilterValues[string];

export interface Choice {
  value: Value;
  status: 'warning' | undefined;
  onChange: (value: Value) => void;
}

/** Marks the control of a filter that an earlier visit left. */
export const statusOf = (list: Filtering, field: string): Choice['status'] =>
  list.recalled.includes(field) ? 'warning' : undefined;

/** A select's props, for a filter that is remembered. Once `offered` is known, a recalled value that has gone is dropped. */
export function useChoice(list: Filtering, field: string, offered: string[] | undefined): Choice {
  const value = list.filters[field];
  const status = statusOf(list, field);
  const hasGone = status && value !== undefined && offered?.includes(String(value)) === false;
  const forget = useEffectEvent(() => list.forget(field));
  useEffect(() => {
    if (hasGone) forget();
  }, [hasGone]);
  return { value, status, onChange: (picked) => list.choose(field, picked) };
}
