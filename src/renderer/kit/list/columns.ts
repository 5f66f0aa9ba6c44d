// The kinds of column that many tables share.
import { dayIn } from '@shared/platform';
import type { Column } from './DataTable';

type Field<Row> = NoInfer<keyof Row & string>;

export function moneyColumn<Row>(field: Field<Row>, title: string, width = 88): Column<Row> {
  return { field, title, width, kind: 'money' };
}

export function countColumn<Row>(field: Field<Row>, title: string, width = 74): Column<Row> {
  return { field, title, width, kind: 'count' };
}

/** The day of a timestamp. */
export function dayColumn<Row>(field: Field<Row>, title: string): Column<Row> {
  return { field, title, width: 100, render: (row) => dayIn(String(row[field])) };
}

/** To the minute. */
export function timeColumn<Row>(field: Field<Row>, title: string): Column<Row> {
  return { field, title, width: 138, render: (row) => (row[field] as string | null)?.slice(0, 16) };
}

/** The same column, folded away where room is short. */
export function minor<Row>(column: Column<Row>): Column<Row> {
  return { ...column, minor: true };
}

/** The same column, which in a narrow window is there only if the user asks for it. */
export function extra<Row>(column: Column<Row>, isWide: boolean): Column<Row> {
  return { ...column, startsHidden: !isWide };
}
