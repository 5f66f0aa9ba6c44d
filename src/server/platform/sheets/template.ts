import {
  columnLetter,
  importedColumns,
  type CellKind,
  type SheetDefinition,
  type WrittenSheet,
} from '@shared/platform';
import type { ChoicesByInput } from './importer';
import { columnOptions } from './read-rows';

const MOST_LISTED = 60;
// Formatted in advance, so that Excel leaves what is typed into them alone.
const BLANK_ROWS = 500;

const advice: Partial<Record<CellKind, string>> = {
  phone: '11 位手机号，或带区号的座机号',
  phones: '可以写上是谁的，如：奶奶 13800000000',
  date: '如 2016-03-05',
  time: '如 09:30',
  quantity: '最多两位小数',
  money: '单位是元，最多两位小数',
  choices: '多个用顿号隔开',
};

/** The first sheet has no example row, which would be imported by whoever forgot to delete it. */
export function templateOf(definition: SheetDefinition, choices: ChoicesByInput): WrittenSheet[] {
  const columns = importedColumns(definition);
  const notes = columns.map((column, at) => {
    const names = [...new Set(columnOptions(column, choices).map(({ text }) => text))];
    const listed = names.length > 0 && names.length <= MOST_LISTED && `可以填：${names.join('、')}`;
    return [
      `${columnLetter(at)} 列：${column.title}`,
      column.isRequired ? '必填' : '',
      [column.hint, advice[column.kind], listed].filter(Boolean).join('。'),
    ];
  });
  return [
    {
      name: definition.label,
      columns: columns.map(({ title, kind, isRequired }) => ({
        title: isRequired ? `*${title}` : title,
        kind,
      })),
      rows: Array.from({ length: BLANK_ROWS }, () =>
        columns.map(({ kind }) => (kind === 'identifier' || kind.startsWith('phone') ? '' : null)),
      ),
    },
    {
      name: '填写方法',
      columns: ['列', '是否必填', '怎么填'].map((title) => ({ title, kind: 'text' })),
      rows: [...notes, ['', '', definition.advice ?? '']],
    },
  ];
}
