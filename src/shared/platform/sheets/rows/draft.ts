import { textOfCells } from '../left-out';

export interface Remark {
  input: string | null;
  message: string;
}

/** A record on its way from a grid's row to a table's. */
export interface Draft {
  number: number;
  /** By input. */
  cells: Record<string, string>;
  /** The cells as they stood, once one has been rewritten. */
  typed?: Record<string, string>;
  remarks: Remark[];
  /** The row from which a merged cell gives it its name. */
  continues?: number;
  /** It is one of several records that were written in one row. */
  sharesRow?: boolean;
}

export function rewrite(draft: Draft, input: string, text: string): void {
  if ((draft.cells[input] ?? '') === text) return;
  draft.typed ??= { ...draft.cells };
  draft.cells[input] = text;
}

export function noteDropped(draft: Draft, input: string, text: string, reason: string): void {
  draft.remarks.push({ input, message: `“${textOfCells([text])}”${reason}，没有导入` });
}
