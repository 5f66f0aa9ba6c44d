import { difference, omit } from 'es-toolkit';
import { useEffect, useState } from 'react';
import type { Period } from '@shared/platform';
import { readStored, writeStored } from '@base/host/local-storage';
import { useToday } from '../../hooks/use-now';
import { Choices, choicesOfPeriod, valuesOf, type FilterValues } from './choices';

export interface Filtering {
  filters: FilterValues;
  /** Whether the user has narrowed it, which changes what an empty list should say. */
  isFiltered: boolean;
  /** The fields that are still as an earlier visit left them. */
  recalled: string[];
  /** Goes up at each reset, for a control that holds text of its own. */
  resetCount: number;
  /** For this visit only, as whatever is typed must be. */
  setFilters: (changes: FilterValues) => void;
  /** For a code or an id picked from a set. It is remembered. */
  choose: (field: string, value: FilterValues[string]) => void;
  /** `fields` names the two filters. Only a period with a name is remembered. */
  choosePeriod: (fields: Record<keyof Period, string>, period: Partial<Period>) => void;
  /** Puts one filter back to how the list starts. */
  forget: (field: string) => void;
  resetFilters: () => void;
}

interface State {
  chosen: Choices;
  typed: FilterValues;
  recalled: string[];
}

interface Options {
  /** Without one, nothing is remembered. */
  storageKey: string | undefined;
  startsAfresh: boolean;
  onChange: () => void;
}

const UNTOUCHED: State = { chosen: {}, typed: {}, recalled: [] };

/** `setAside` clears the filters for this visit, and leaves them stored for the next. */
export function useFilters(
  initial: FilterValues,
  { storageKey, startsAfresh, onChange }: Options,
): Filtering & { setAside: () => void } {
  const today = useToday();
  const [start] = useState(initial);
  const [resetCount, setResetCount] = useState(0);
  const [state, setState] = useState((): State => {
    const chosen = storageKey && !startsAfresh ? readStored(storageKey, Choices) : undefined;
    return chosen ? { chosen, typed: {}, recalled: Object.keys(chosen) } : UNTOUCHED;
  });

  // Only the user's own choice is stored, so that a visit by a link forgets nothing.
  const [hasChosen, setHasChosen] = useState(false);
  useEffect(() => {
    if (storageKey && hasChosen) writeStored(storageKey, state.chosen);
  }, [storageKey, hasChosen, state.chosen]);

  function change(chosen: Choices, typed: FilterValues, fields: string[]): void {
    setState((previous) => ({
      chosen: { ...omit(previous.chosen, fields), ...chosen },
      typed: { ...omit(previous.typed, fields), ...typed },
      recalled: difference(previous.recalled, fields),
    }));
    onChange();
  }

  const setFilters = (changes: FilterValues): void => change({}, changes, Object.keys(changes));

  function choose(choices: Choices): void {
    const values = Object.entries(valuesOf(choices, today));
    const isAsAtStart = values.every(([field, value]) => value === start[field]);
    change(isAsAtStart ? {} : choices, {}, Object.keys(choices));
    setHasChosen(true);
  }

  function reset({ forgets }: { forgets: boolean }): void {
    setState(UNTOUCHED);
    setHasChosen(forgets);
    setResetCount((count) => count + 1);
    onChange();
  }

  const filters = { ...start, ...valuesOf(state.chosen, today), ...state.typed };
  return {
    filters,
    isFiltered: Object.entries(filters).some(
      ([field, value]) => value !== undefined && value !== start[field],
    ),
    recalled: state.recalled,
    resetCount,
    setFilters,
    choose: (field, value) => choose({ [field]: value ?? null }),
    choosePeriod(fields, period) {
      const choices = choicesOfPeriod(fields, period, today);
      if (choices) return choose(choices);
      setFilters({ [fields.from]: period.from, [fields.to]: period.to });
      setHasChosen(true);
    },
    forget: (field) => choose({ [field]: start[field] ?? null }),
    resetFilters: () => reset({ forgets: true }),
    setAside: () => reset({ forgets: false }),
  };
}
