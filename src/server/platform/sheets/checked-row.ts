import type { RowVerdict, TableRow } from '@shared/platform';
import type { Values } from './importer';

export interface CheckedRow<Input = unknown> extends Pick<
  RowVerdict,
  'number' | 'verdict' | 'remarks'
> {
  source: TableRow;
  values: Values;
  /** Set while the row is fit to be saved. */
  input?: Input;
  canBeTaken?: boolean;
}

export function judge(
  row: CheckedRow,
  verdict: 'duplicate' | 'refused',
  input: string | null,
  message: string,
): void {
  Object.assign(row, { verdict, input: undefined, remarks: [{ input, message }] });
}

export const rowName = ({ number, source }: CheckedRow): string =>
  `${source.origin ? `“${source.origin.sheet}”` : ''}第 ${number} 行`;
