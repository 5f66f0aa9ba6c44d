import { Button, Table, Tag, type TableColumnType } from 'antd';
import type { ReactNode } from 'react';
import type { ImportedColumn, RowVerdict } from '@shared/platform';
import { CorrectableCell } from './CorrectableCell';
import { matchingOf, withCorrection, withTaken, type Amending } from './amendments';
import { pagingOf, TABLE_HEIGHT } from './paging';

const CELL_WIDTH = 116;

export const verdicts = {
  new: { label: '可导入', colour: 'success' },
  duplicate: { label: '重复', colour: 'warning' },
  refused: { label: '有错', colour: 'error' },
} as const;

interface Props extends Amending {
  rows: RowVerdict[];
  /** There are more such rows than these. */
  isCut: boolean;
  inputs: string[];
  columns: readonly Pick<ImportedColumn, 'input' | 'title'>[];
}

const remarkOn = ({ remarks }: RowVerdict, input: string): string | undefined =>
  remarks.find((remark) => remark.input === input)?.message;

/** Not by index, or a cell being typed in would pass to another row as the rows are checked again. */
function keysOf(rows: RowVerdict[]): Map<RowVerdict, string> {
  let sibling = 0;
  return new Map(
    rows.map((row, at) => {
      sibling = rows[at - 1]?.number === row.number ? sibling + 1 : 0;
      return [row, `${row.sheet} ${row.number} ${sibling}`];
    }),
  );
}

/** Each row as it was understood, with every doubtful cell marked and its reason in words. */
export function VerdictTable({ rows, isCut, inputs, columns, ...amending }: Props): ReactNode {
  const titles = new Map(columns.map(({ input, title }) => [input, title]));
  const keys = keysOf(rows);
  const hasSheets = amending.matchings.length > 1;

  function cellOf(row: RowVerdict, input: string, at: number): ReactNode {
    const matching = matchingOf(amending, row.sheet);
    const correction = matching?.corrections?.find(
      (one) => one.row === row.number && one.input === input,
    );
    return (
      <CorrectableCell
        label={`第 ${row.number} 行的${titles.get(input)}`}
        shown={row.cells[at] ?? ''}
        typed={row.typed[at] ?? ''}
        correction={correction?.text}
        onCorrect={(text) =>
          matching && amending.onChange(withCorrection(matching, row.number, input, text))
        }
      />
    );
  }

  function explain({ sheet, number, verdict, remarks, canBeTaken }: RowVerdict): ReactNode {
    const matching = matchingOf(amending, sheet);
    const isTaken = matching?.takenRows?.includes(number);
    const reasons = remarks.map(({ input, message }) =>
      input && titles.has(input) ? `${titles.get(input)}：${message}` : message,
    );
    return (
      <>
        <Tag color={verdicts[verdict].colour}>{verdicts[verdict].label}</Tag> {reasons.join('；')}{' '}
        {matching && (isTaken || canBeTaken) && (
          <Button
            type="link"
            size="small"
            onClick={() => amending.onChange(withTaken(matching, [number], !isTaken))}
          >
            {isTaken ? '还是不导入' : '照样导入'}
          </Button>
        )}
      </>
    );
  }

  const cellColumns = inputs.map((input, at): TableColumnType<RowVerdict> => ({
    key: input,
    title: titles.get(input),
    width: CELL_WIDTH,
    render: (_value, row) => cellOf(row, input, at),
    onCell: (row) => ({
      className: remarkOn(row, input) && (row.verdict === 'refused' ? 'bad-cell' : 'odd-cell'),
      title: remarkOn(row, input) ?? row.cells[at],
    }),
  }));

  return (
    <Table<RowVerdict>
      size="small"
      columns={[
        {
          title: '行',
          width: hasSheets ? 130 : 60,
          fixed: 'start',
          ellipsis: true,
          render: (_value, { sheet, number }) => (hasSheets ? `${number} · ${sheet}` : number),
        },
        ...cellColumns,
        { title: '检查结果', width: 250, fixed: 'end', render: (_value, row) => explain(row) },
      ]}
      rowKey={(row) => keys.get(row) ?? ''}
      dataSource={rows}
      scroll={{ x: 380 + inputs.length * CELL_WIDTH, y: TABLE_HEIGHT }}
      locale={{ emptyText: '没有这样的行' }}
      pagination={pagingOf(isCut)}
    />
  );
}
