// Puts each of a row's phone numbers where it belongs, in whichever cell it was written.
import { ownerIn, phonesIn, phonesText, type OwnedPhone } from '../cells/read-phones';
import { contactColumn, importedColumns, isPhone } from '../definition';
import { headingsAt } from '../headings';
import type { Layout } from '../layout/layout';
import { noteDropped, rewrite, type Draft } from './draft';

const PLAIN = /^(1[3-9]\d{9})?$/;

export function sharePhones(
  { grid, headerRow, definition, matched }: Layout,
  drafts: Draft[],
): void {
  const contact = contactColumn(definition)?.input;
  if (!contact) return;
  const headings = headingsAt(grid, headerRow);
  const columns = importedColumns(definition)
    .filter(isPhone)
    .map(({ input, kind, owner }) => {
      const at = matched.find((column) => column.input === input)?.at;
      const { group = '', text = '' } = headings.find(({ column }) => column === at) ?? {};
      return { input, owner, isSpare: kind === 'phones', said: owner ?? ownerIn(group + text) };
    });
  const spare = columns.find(({ isSpare }) => isSpare)?.input;
  const isPlain = ({ cells }: Draft): boolean =>
    Boolean(cells[contact]) &&
    columns.every(({ input, isSpare, owner, said }) =>
      isSpare || owner !== said ? !cells[input] : PLAIN.test(cells[input] ?? ''),
    );

  /** Takes the numbers out of their cells. A cell with none stays, for `readCell` to judge. */
  function gather(draft: Draft): (OwnedPhone & { input: string })[] {
    return columns.flatMap(({ input, said, isSpare }) => {
      const cell = draft.cells[input] ?? '';
      const { phones, rest } = phonesIn(cell);
      if (phones.length === 0 && !isSpare) return [];
      if (phones.length > 0 ? rest : /\d\d/.test(rest))
        noteDropped(draft, input, rest, '不是电话号码');
      rewrite(draft, input, '');
      return phones.map(({ phone, owner = said }) => ({ phone, owner, input }));
    });
  }

  for (const draft of drafts.filter((one) => !isPlain(one))) {
    const found = gather(draft);
    const [first] = found;
    if (!first) continue;
    const odd = draft.cells[contact] ?? '';
    // Such as 1.3800000123E10, which is a number to `readCell`.
    if (!/^\d\.\d{10}E|^\d{11}\.0+$/i.test(odd)) {
      if (/\d\d/.test(odd)) noteDropped(draft, contact, odd, '不是完整的电话号码');
      rewrite(draft, contact, first.phone);
    }
    const placed = new Set(
      draft.cells[contact] === first.phone && !first.owner ? [first.phone] : [],
    );
    for (const { input, owner } of columns.filter((column) => column.owner)) {
      const theirs = found.filter((one) => one.owner === owner);
      const phone = (theirs.find((one) => one.input === input) ?? theirs[0])?.phone;
      if (!phone || /\d\d/.test(draft.cells[input] ?? '')) continue;
      rewrite(draft, input, phone);
      placed.add(phone);
    }
    const others = found.filter(({ phone }) => !placed.has(phone) && placed.add(phone));
    if (spare) rewrite(draft, spare, phonesText(others));
    else
      for (const { phone } of others.filter((other) => other.phone !== first.phone))
        noteDropped(draft, contact, phone, '是多出的号码');
  }
}
