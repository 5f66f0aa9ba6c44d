// The checks of an import that need no database: each cell, the form's schema, and repeats in the file.
import {
  CellFault,
  ellipsize,
  fieldErrorsOf,
  readCell,
  tidyName,
  type ImportedColumn,
  type RowVerdict,
  type TableRow,
} from '@shared/platform';
import type { Choice, ChoicesByInput, Importer, Values } from './importer';

const QUOTED_LENGTH = 24;
const SHIFTED = '这一行的格子比表头多，可能有内容带了逗号，后面的列都错位了';

export interface CheckedRow<Input = unknown> extends Omit<RowVerdict, 'cells'> {
  source: TableRow;
  values: Values;
  /** Set while the row is fit to be saved. */
  input?: Input;
}

export interface Choices {
  byInput: ChoicesByInput;
  /** The campus of a row that names none. */
  campusId: string | undefined;
  /** The user's own choice of that; null if they have yet to make it. */
  chosenCampusId?: string | null;
}

export function optionsOf({ input, codes }: ImportedColumn, byInput: ChoicesByInput): Choice[] {
  return codes
    ? Object.entries(codes).map(([value, text]) => ({ value, text }))
    : (byInput[input] ?? []);
}

type Reading = string | number | undefined | CellFault;

function attempt(text: string, column: ImportedColumn, options?: Choice[]): Reading {
  try {
    return readCell(text, column, options);
  } catch (error) {
    if (error instanceof CellFault) return error;
    throw error;
  }
}

/** A choice is looked up once for each campus and wording, however many rows have it. */
function readerOf(
  column: ImportedColumn,
  choices: Choices,
): (text: string, row: Values) => Reading {
  if (column.kind === 'name') {
    // As the form will store it, so that it is known again.
    return (text) => {
      const name = attempt(text, column);
      return typeof name === 'string' ? tidyName(name) : name;
    };
  }
  if (!column.kind.startsWith('choice')) return (text) => attempt(text, column);
  const all = optionsOf(column, choices.byInput);
  const known = new Map<string, Reading>();
  return (text, { schoolId = choices.campusId }) => {
    const key = `${schoolId} ${text}`;
    if (!known.has(key)) {
      const options = all.filter(({ campusId }) => !campusId || !schoolId || campusId === schoolId);
      known.set(key, attempt(text, column, options));
    }
    return known.get(key);
  };
}

/** Gives a function to be called with each row in turn. */
export function rowChecker<Input>(
  columns: ImportedColumn[],
  choices: Choices,
  importer: Importer<Input>,
): (source: TableRow) => CheckedRow<Input> {
  const readers = columns.map((column) => ({
    input: column.input,
    read: readerOf(column, choices),
  }));
  const earlier = new Map<string, CheckedRow<Input>>();

  function readRow(source: TableRow): CheckedRow<Input> {
    const row: CheckedRow<Input> = {
      source,
      number: source.number,
      verdict: 'refused',
      values: {},
      remarks: [],
    };
    if (source.isShifted) return { ...row, remarks: [{ input: null, message: SHIFTED }] };
    for (const [at, { input, read }] of readers.entries()) {
      const text = source.cells[at] ?? '';
      const reading = text ? read(text, row.values) : undefined;
      if (reading instanceof CellFault) {
        row.remarks.push({
          input,
          message: `“${ellipsize(text.trim().slice(0, 200), QUOTED_LENGTH)}”${reading.message}`,
        });
      } else if (reading !== undefined) row.values[input] = reading;
    }

    const { chosenCampusId } = choices;
    if (chosenCampusId) row.values['schoolId'] ??= chosenCampusId;
    if (chosenCampusId === null && !row.values['schoolId'] && row.remarks.length === 0)
      row.remarks.push({
        input: 'schoolId',
        message: '没有填校区。请在表里填上，或选择导入到哪个校区',
      });

    const { data, error } = importer.schema.safeParse(row.values);
    for (const { path, message } of error ? fieldErrorsOf(error) : []) {
      const input = String(path.at(-1));
      if (!row.remarks.some((remark) => remark.input === input))
        row.remarks.push({ input, message });
    }
    return row.remarks.length > 0 ? row : Object.assign(row, { verdict: 'new', input: data });
  }

  function compareWithEarlier(row: CheckedRow<Input>): void {
    const identities = [importer.identityOf(row.values)].flat();
    const first = identities.map((identity) => earlier.get(identity)).find(Boolean);
    if (first) {
      const addsNothing = Object.entries(row.values).every(
        ([input, value]) => first.values[input] === value,
      );
      if (addsNothing) return judge(row, 'duplicate', null, `与第 ${first.number} 行重复`);
      return judge(row, 'refused', null, `与第 ${first.number} 行是同一条记录，但内容不同`);
    }
    const keys = (importer.uniqueInputs ?? [])
      .filter((input) => row.values[input] !== undefined)
      .map((input) => ({ input, key: `${input}\n${row.values[input]}`.toLowerCase() }));
    for (const { input, key } of keys) {
      const holder = earlier.get(key);
      if (holder) return judge(row, 'refused', input, `与第 ${holder.number} 行的相同`);
    }
    for (const identity of identities) earlier.set(identity, row);
    for (const { key } of keys) earlier.set(key, row);
  }

  return (source) => {
    const row = readRow(source);
    if (row.verdict === 'new') compareWithEarlier(row);
    return row;
  };
}

export function judge(
  row: CheckedRow,
  verdict: 'duplicate' | 'refused',
  input: string | null,
  message: string,
): void {
  Object.assign(row, { verdict, input: undefined, remarks: [{ input, message }] });
}
