// The checks of an import that need no database: each cell, the form's schema, and repeats in the file.
import { memoize } from 'es-toolkit';
import {
  CellFault,
  costsTheRow,
  doubtAbout,
  ellipsize,
  fieldErrorsOf,
  readCell,
  tidyName,
  z,
  type ImportedColumn,
  type Remark,
  type TableRow,
} from '@shared/platform';
import { rowName, type CheckedRow } from './checked-row';
import type { Choice, ChoicesByInput, Importer, Values } from './importer';
import { repeatFinder } from './repeats';

const QUOTED_LENGTH = 24;
const NO_CAMPUS = '没有填校区。请在表里填上，或选择导入到哪个校区';
const SHIFTED = '这一行的格子比表头多，可能有内容带了逗号，后面的列都错位了';

export interface Choices {
  byInput: ChoicesByInput;
  /** The campus of a row that names none. */
  campusId: string | undefined;
  /** The user's own choice of that; null if they have yet to make it. */
  chosenCampusId?: string | null;
}

export function columnOptions({ input, codes }: ImportedColumn, byInput: ChoicesByInput): Choice[] {
  return codes
    ? Object.entries(codes).map(([value, text]) => ({ value, text }))
    : (byInput[input] ?? []);
}

type Reading = string | number | undefined | CellFault;

export function attemptCell(text: string, column: ImportedColumn, options?: Choice[]): Reading {
  try {
    return readCell(text, column, options);
  } catch (error) {
    if (error instanceof CellFault) return error;
    throw error;
  }
}

/** A date or a choice is read once for each campus and wording, however many rows have it. */
function readerOf(
  column: ImportedColumn,
  choices: Choices,
): (text: string, row: Values) => Reading {
  if (column.kind === 'name') {
    // As the form will store it, so that it is known again.
    return (text) => {
      const name = attemptCell(text, column);
      return typeof name === 'string' ? tidyName(name) : name;
    };
  }
  if (column.kind === 'date') return memoize((text: string) => attemptCell(text, column));
  if (!column.kind.startsWith('choice')) return (text) => attemptCell(text, column);
  const all = columnOptions(column, choices.byInput);
  const readerAt = memoize((schoolId: Values[string]) => {
    const options = all.filter(({ campusId }) => !campusId || !schoolId || campusId === schoolId);
    return memoize((text: string) => attemptCell(text, column, options));
  });
  return (text, { schoolId = choices.campusId }) => readerAt(schoolId)(text);
}

const quoted = (text: string): string => `“${ellipsize(text.trim().slice(0, 200), QUOTED_LENGTH)}”`;

/** Takes a row's odd value out of it, if the row can do without. */
function dropValue(
  row: CheckedRow,
  columns: ImportedColumn[],
  { input, message }: Remark,
): boolean {
  const column = columns.find((one) => one.input === input);
  if (!column || costsTheRow(column) || row.values[column.input] === undefined) return false;
  delete row.values[column.input];
  const text = quoted(row.source.cells[columns.indexOf(column)] ?? '');
  row.remarks.push({ input, message: `${text}没有导入：${message}` });
  return true;
}

/** Sets the row's `input`, or gives what the form's schema finds wrong with it. */
function parse<Input>(
  row: CheckedRow<Input>,
  columns: ImportedColumn[],
  schema: Importer<Input>['schema'],
): Remark[] {
  const { data, error } = schema.safeParse(row.values);
  row.input = data;
  if (!error) return [];
  const faults = fieldErrorsOf(error).map(({ path, message }) => ({
    input: String(path.at(-1)),
    message,
  }));
  const dropped = faults.filter((fault) => dropValue(row, columns, fault));
  return dropped.length > 0 ? parse(row, columns, schema) : faults;
}

/** Whether a row that could not be saved is worth trying again, without the value at fault. */
export function goesOnWithout<Input>(
  fault: Remark,
  row: CheckedRow<Input>,
  columns: ImportedColumn[],
  { schema }: Importer<Input>,
): boolean {
  return dropValue(row, columns, fault) && parse(row, columns, schema).length === 0;
}

/** Gives a function to be called with each row in turn. */
export function rowChecker<Input>(
  columns: ImportedColumn[],
  choices: Choices,
  importer: Importer<Input>,
): (source: TableRow) => CheckedRow<Input> {
  const readers = columns.map((column) => ({ column, read: readerOf(column, choices) }));
  const schema = z.compile(importer.schema);
  const compareWithEarlier = repeatFinder({ ...importer, schema });

  /** Fills in the row's values, and gives the faults that refuse it. */
  function readCells({ source, values, remarks }: CheckedRow): Remark[] {
    const faults: Remark[] = [];
    readers.forEach(({ column, read }, at) => {
      const text = source.cells[at];
      const { input } = column;
      const reading = text ? read(text, values) : undefined;
      if (!text || reading === undefined) return;
      if (reading instanceof CellFault) {
        const message = quoted(text) + reading.message;
        if (costsTheRow(column)) faults.push({ input, message });
        else remarks.push({ input, message: `${message}。这一格没有导入` });
        return;
      }
      values[input] = reading;
      const doubt = doubtAbout(text, reading, column);
      if (doubt) remarks.push({ input, message: quoted(text) + doubt });
    });
    return faults;
  }

  function faultsOf(row: CheckedRow<Input>): Remark[] {
    row.canBeTaken = row.source.isShifted;
    if (row.source.isShifted) return [{ input: null, message: SHIFTED }];
    const faults = readCells(row);
    if (row.source.sharesRow) row.values['sharedRow'] = rowName(row);
    const { chosenCampusId } = choices;
    if (chosenCampusId) row.values['schoolId'] ??= chosenCampusId;
    if (chosenCampusId === null && !row.values['schoolId'] && faults.length === 0)
      faults.push({ input: 'schoolId', message: NO_CAMPUS });
    for (const fault of parse(row, columns, schema))
      if (!faults.some(({ input }) => input === fault.input)) faults.push(fault);
    return faults;
  }

  return (source) => {
    const { number, remarks = [] } = source;
    const row: CheckedRow<Input> = {
      source,
      number,
      verdict: 'new',
      values: {},
      remarks: [...remarks],
    };
    const faults = faultsOf(row);
    if (faults.length === 0) compareWithEarlier(row);
    else
      Object.assign(row, {
        verdict: 'refused',
        input: undefined,
        remarks: [...faults, ...row.remarks],
      });
    return row;
  };
}
