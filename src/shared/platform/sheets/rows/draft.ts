export interface Remark {
  input: string | null;
  message: string;
}

/** A record on its way from a grid's row to a table's. */
export interface Draft {
  number: number;
  /** By input. */
  cells: Record<string, string>;
  remarks: Remark[];
  /** The row from which a merged cell gives it its name. */
  continues?: number;
  /** It is one of several records that were written in one row. */
  sharesRow?: boolean;
}
