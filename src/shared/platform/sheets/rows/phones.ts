// Puts each of a row's phone numbers where it belongs, in whichever cell it was written.
import { CellFault } from '../cells/cell-fault';
import { readCell } from '../cells/read-cells';
import { ownerIn, phonesIn, phonesText, type OwnedPhone } from '../cells/read-phones';
import { contactColumn, importedColumns, isPhone } from '../definition';
import { headingsAt } from '../headings';
import type { Layout } from '../layout/layout';
import { noteDropped, rewrite, type Draft } from './draft';

const PLAIN = /^(1[3-9]\d{9})?$/;

function read(cell = ''): { phones: OwnedPhone[]; rest: string } {
  const listed = phonesIn(cell);
  if (listed.phones.length > 0) return listed;
  try {
    const phone = readCell(cell, { title: '', kind: 'phone' });
    return { phones: phone ? [{ phone: String(phone) }] : [], rest: '' };
  } catch (error) {
    if (error instanceof CellFault) return { phones: [], rest: cell };
    throw error;
  }
}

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

  for (const draft of drafts.filter((one) => !isPlain(one))) {
    const readings = columns.map((column) => ({ ...column, ...read(draft.cells[column.input]) }));
    const found = readings.flatMap(({ input, said, phones }) =>
      phones.map(({ phone, owner = said }) => ({ phone, owner, input })),
    );
    const [first] = found;
    // With no number at all, the cells stay for `readCell` to say what is wrong with them.
    if (!first) continue;
    for (const { input, rest } of readings) {
      if (rest) noteDropped(draft, input, rest, '不是完整的电话号码');
      rewrite(draft, input, input === contact ? first.phone : '');
    }
    const placed = new Set(first.owner ? [] : [first.phone]);
    for (const { input, owner } of columns.filter((column) => column.owner)) {
      const theirs = found.filter((one) => one.owner === owner);
      const phone = (theirs.find((one) => one.input === input) ?? theirs[0])?.phone;
      if (!phone) continue;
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
