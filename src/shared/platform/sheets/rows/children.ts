// In a list of children, one row may hold two of them, and one child may take up two rows.
import { siblingsIn } from '../cells/read-names';
import { importedColumns, isAmount, isPhone } from '../definition';
import { says, type Layout } from '../layout/layout';
import { noteDropped, rewrite, type Draft } from './draft';

/** Rows under one merged name, such as one for each parent, become one. */
export function joinContinued({ definition, matched }: Layout, drafts: Draft[]): Draft[] {
  if (!definition.listsChildren || matched.some(isAmount)) return drafts;
  const spare = importedColumns(definition).find(({ kind }) => kind === 'phones')?.input;
  let first: Draft | undefined;
  return drafts.filter((draft) => {
    if (!first || draft.continues !== first.number) return (first = draft);
    for (const column of matched) {
      const { input, owner } = column;
      const [cell = '', known = ''] = [draft.cells[input], first.cells[input]];
      if (!says(cell) || cell === known) continue;
      if (!says(known)) rewrite(first, input, cell);
      else if (spare && isPhone(column))
        rewrite(first, spare, `${first.cells[spare] ?? ''}、${owner ?? ''}${cell}`);
      else noteDropped(first, input, cell, `在第 ${draft.number} 行，和这一行不同`);
    }
    return false;
  });
}

/** A row with an amount, or with one student number, is left whole, to be asked about. */
export function splitSiblings({ definition, matched }: Layout, drafts: Draft[]): Draft[] {
  const naming = matched.find(({ kind }) => kind === 'name')?.input;
  if (!definition.listsChildren || !naming) return drafts;
  return drafts.flatMap((draft) => {
    const names = siblingsIn(draft.cells[naming] ?? '');
    if (names.length === 0) return draft;
    const filled = matched.filter(({ input }) => says(draft.cells[input]));
    const own = filled
      .filter(({ isChildsOwn }) => isChildsOwn)
      .map(({ input, isVital, kind }) => {
        const cell = draft.cells[input]?.trim() ?? '';
        const ways = [
          /\s*[、,，;；\n]\s*/,
          /\s+/,
          /\s*[/／]\s*/,
          ...(kind === 'choice' ? [/(?<=[男女])/] : []),
        ];
        const parts = ways
          .map((way) => cell.split(way))
          .find(({ length }) => length === names.length);
        return { input, isVital, cell, parts };
      });
    if (filled.some(isAmount) || own.some(({ isVital, parts }) => isVital && !parts)) return draft;

    return names.map((name, at) => {
      const child = { ...structuredClone(draft), sharesRow: true };
      rewrite(child, naming, name);
      child.remarks.push({ input: naming, message: `一格里有 ${names.length} 个孩子，分别导入` });
      for (const { input, cell, parts } of own) {
        rewrite(child, input, parts?.[at] ?? '');
        if (!parts) noteDropped(child, input, cell, '看不出是哪个孩子的');
      }
      return child;
    });
  });
}
