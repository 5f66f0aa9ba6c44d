import type { Matching } from '@shared/platform';

export interface Amending {
  /** One for each sheet that is read. */
  matchings: Matching[];
  /** Is given the one that has changed. */
  onChange: (matching: Matching) => void;
}

export const matchingOf = ({ matchings }: Amending, sheet: string): Matching | undefined =>
  matchings.find((matching) => matching.sheet === sheet);

/** Without `text`, the cell is read from the file again. */
export function withCorrection(
  matching: Matching,
  row: number,
  input: string,
  text?: string,
): Matching {
  const others = (matching.corrections ?? []).filter(
    (other) => other.row !== row || other.input !== input,
  );
  return {
    ...matching,
    corrections: text === undefined ? others : [...others, { row, input, text }],
  };
}

export function withTaken(matching: Matching, rows: number[], isTaken: boolean): Matching {
  const others = (matching.takenRows ?? []).filter((row) => !rows.includes(row));
  return { ...matching, takenRows: isTaken ? [...others, ...rows] : others };
}
