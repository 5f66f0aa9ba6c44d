import type { ReactNode } from 'react';

export type Fact = readonly [label: string, value: string | number | null | false];

/** Those that have a value. */
export function Facts({ of }: { of: readonly Fact[] }): ReactNode {
  return (
    <dl className="facts">
      {of.map(
        ([label, value], at) =>
          value !== null &&
          value !== false && (
            <div key={at}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
