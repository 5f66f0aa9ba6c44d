// What an exam's printed pages share.
import type { ReactNode } from 'react';
import type { DocumentKind } from '@shared/host/printing';
import type { PrintDocument } from '@kit/print';
import css from './document.css?inline';

export function examDocument(kind: DocumentKind, title: string, body: ReactNode): PrintDocument {
  return { kind, papers: ['A4'], title, css, body };
}

export interface PrintedColumn<Row> {
  title: string;
  /** Without one, it shares what the others leave. */
  widthMm?: number;
  isNumber?: boolean;
  /** Without it, the column is left blank, to be written in. */
  cell?: (row: Row, place: number) => ReactNode;
}

export const numbering: PrintedColumn<unknown> = {
  title: '序号',
  widthMm: 13,
  cell: (_row, place) => place + 1,
};

interface TableProps<Row> {
  /** Repeated with the headings, so that a loose second page can be told whose it is. */
  caption: string;
  columns: PrintedColumn<Row>[];
  rows: Row[];
}

export function PrintedTable<Row>({ caption, columns, rows }: TableProps<Row>): ReactNode {
  return (
    <table>
      <colgroup>
        {columns.map(({ title, widthMm }) => (
          <col key={title} style={{ width: widthMm && `${widthMm}mm` }} />
        ))}
      </colgroup>
      <thead>
        <tr>
          <td className="caption" colSpan={columns.length}>
            {caption}
          </td>
        </tr>
        <tr>
          {columns.map(({ title, isNumber }) => (
            <th key={title} className={isNumber ? 'number' : undefined}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={place}>
            {columns.map(({ title, isNumber, cell }) => (
              <td key={title} className={isNumber ? 'number' : undefined}>
                {cell?.(row, place)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
