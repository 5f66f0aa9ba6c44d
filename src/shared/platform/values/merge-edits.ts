// Two people have edited one record: the form of the second to save catches up with the first.
import { isBlank } from '../contract/fields';

type Values = Record<string, unknown>;

export interface Merging {
  /** Ids joined by commas, which are merged one by one. */
  lists?: readonly string[];
  /** Fields that mean nothing apart, such as a question's type and its options. */
  parts?: readonly (readonly string[])[];
  /** Fields that hold fields of their own, each of which is merged by itself. */
  groups?: readonly string[];
}

/** A group's fields are named by their paths, such as `values.appId`. */
export function ungrouped(values: Values, { groups = [] }: Merging): Values {
  const fields = Object.entries(values).flatMap(([name, value]): [string, unknown][] =>
    groups.includes(name)
      ? Object.entries(value ?? {}).map(([inner, item]) => [`${name}.${inner}`, item])
      : [[name, value]],
  );
  return Object.fromEntries(fields);
}

/** Of ungrouped values. A group leaves out a field that has been cleared, so those come from `earlier`. */
export function namesSince(earlier: Values, values: Values): string[] {
  const grouped = Object.keys(earlier).filter((name) => name.includes('.'));
  return [...new Set([...Object.keys(values), ...grouped])];
}

/** Blanks of every kind count as alike. */
export function isSame(one: unknown, other: unknown): boolean {
  const describe = (value: unknown): string | undefined =>
    JSON.stringify(value, (_name, item: unknown) => (isBlank(item) ? undefined : item));
  return describe(one) === describe(other);
}

/** A cleared field is null, since a call leaves an absent one alone. */
export function changedFields(values: Values, base: Values): Values {
  const changed = Object.entries(values).filter(([name, value]) => !isSame(value, base[name]));
  return Object.fromEntries(changed.map(([name, value]) => [name, value ?? null]));
}

/** The same, but of a group only its own changed fields. */
export function changedParts(values: Values, base: Values, { groups = [] }: Merging): Values {
  const changed = changedFields(values, base);
  for (const group of groups.filter((name) => changed[name]))
    changed[group] = changedFields(values[group] as Values, base[group] as Values);
  return changed;
}

const idsIn = (list: unknown): string[] =>
  typeof list === 'string' ? list.split(',').filter(Boolean) : [];

function mergeIds(base: string[], mine: string[], theirs: string[]): string {
  const kept = theirs.filter((id) => mine.includes(id) || !base.includes(id));
  return [...new Set([...kept, ...mine.filter((id) => !base.includes(id))])].join();
}

/** `mine` and `theirs` are both edits of `base`. Where they changed the same thing, `mine` stands. */
export function mergeEdits(
  { base, mine, theirs }: Record<'base' | 'mine' | 'theirs', Values>,
  { lists = [], parts = [] }: Merging,
): Values {
  function merged(name: string): unknown {
    const part = parts.find((names) => names.includes(name)) ?? [name];
    if (part.every((field) => isSame(mine[field], base[field]))) return theirs[name];
    const listsAreAlike = part.every(
      (field) => lists.includes(field) || isSame(mine[field], theirs[field]),
    );
    if (!lists.includes(name) || !listsAreAlike) return mine[name];
    return mergeIds(idsIn(base[name]), idsIn(mine[name]), idsIn(theirs[name]));
  }
  return Object.fromEntries(namesSince(base, theirs).map((name) => [name, merged(name)]));
}
