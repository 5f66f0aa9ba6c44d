// Sets the figures of the files, as their cells have them, beside those of what is or will be booked.
import { partition } from 'es-toolkit';
import { groupedBy, importedColumns, sum, toFen, z } from '@shared/platform';
import { figureColumns, NO_FIGURES, sumOfFigures, type Figures } from '@shared/money';
import { FIGURE_NAMES, Proof, sheetKinds } from '@shared/moving';
import type { CheckedRow, Outcome } from '@server/platform';
import { figuresIn, type Examined } from '@server/desk';
import { Draft, type Line } from '../reading/draft';

type Drawn = z.input<typeof Proof>;
type Side = Drawn['whole']['file'];

export interface Judged {
  draft: Draft;
  outcome: Outcome;
  /** The rows that were left out and could be taken in, such as hidden ones. */
  setAside: { line: Line; number: number; reason: string }[];
}

const CREDIT_COURSE = '储值与定金';
const PRICES = ['residueAmount', 'worthAmount', 'paidAmount', 'unitPrice'];
const UNKNOWN = '（未填）';

const less = (one: Figures, other: Figures): Figures => ({
  units: one.units - other.units,
  heldAmount: one.heldAmount - other.heldAmount,
  arrearsAmount: one.arrearsAmount - other.arrearsAmount,
});

const sideOf = (rows: readonly (Figures | undefined)[]): Side => {
  const present = rows.filter((figures) => figures !== undefined);
  return {
    ...sumOfFigures(present),
    rowCount: present.length,
  };
};

const hundredthsAt = (line: Line, input: string): number | undefined => {
  const value = line.value(input);
  return value === undefined ? undefined : toFen(Number(value));
};

/** A sum that agrees with another sheet is a check, and not more lessons. Money is never passed over so. */
function figuresOnLine(line: Line, isRestated = false): Figures {
  const figures = figuresIn(
    Object.fromEntries(figureColumns.map(({ input = '' }) => [input, hundredthsAt(line, input)])),
  );
  const isCheck = isRestated && !PRICES.some(line.value);
  return isCheck ? { ...NO_FIGURES, heldAmount: figures.heldAmount } : figures;
}

/** A total may stand for its own section or for the whole sheet, with or without the rows that are set aside. */
function totalsOf({ draft, setAside }: Judged): Drawn['totals'] {
  const { table, definition, name: sheet } = draft;
  const summable = importedColumns(definition).filter(
    ({ input, kind }) => kind === 'quantity' || (kind === 'money' && !/price/i.test(input)),
  );
  const shown = table.rows.map((row) => ({ number: row.number, line: draft.lineOf(row) }));
  return table.totals.flatMap((total, at) => {
    const since = table.totals[at - 1]?.number ?? 0;
    const isInSection = ({ number }: { number: number }): boolean =>
      number > since && number < total.number;
    const section = shown.filter(isInSection);
    const isWhole =
      section.length === 0 || (at === table.totals.length - 1 && !/小\s*计/.test(total.label));
    const readings = [
      isWhole ? shown : section,
      section,
      [...shown, ...setAside],
      [...section, ...setAside.filter(isInSection)],
    ];
    return summable.flatMap(({ input, title }) => {
      const stated = hundredthsAt(draft.lineOf(total), input);
      if (stated === undefined) return [];
      const sums = readings.map((rows) =>
        sum(rows.map(({ line }) => hundredthsAt(line, input) ?? 0)),
      );
      return {
        sheet,
        row: total.number,
        title,
        stated,
        summed: sums.includes(stated) ? stated : (sums[0] ?? 0),
      };
    });
  });
}

interface Entry {
  sheet: string;
  row: number;
  line: Line;
  isBalance: boolean;
  campus: string;
  course?: string;
  file: Figures;
  /** Undefined if the row is not taken. */
  ours?: Figures;
  reason: string;
}

const WHY_ELSE = '和另一张表里的是同一笔，或已按班级每节扣的课时折算';

function courseIn(one: Examined | undefined): string | undefined {
  const isCredit = one && one.parts.length > 0 && !one.holding.charge;
  return isCredit ? CREDIT_COURSE : one?.holding.courseName;
}

function reasonFor(row: CheckedRow, one: Examined | undefined, { columns }: Outcome): string {
  if (one && row.verdict !== 'new') return one.holding.notes.join('；');
  const titleOf = (input: string | null): string =>
    columns.find((column) => column.input === input)?.title.concat('：') ?? '';
  return row.remarks.map(({ input, message }) => titleOf(input) + message).join('；');
}

/** `oursOf` gives nothing for a row that is not, or will not be, booked. */
export function drawProof(
  sheets: readonly Judged[],
  examined: ReadonlyMap<CheckedRow, Examined>,
  oursOf: (row: CheckedRow) => Figures | undefined,
): Drawn {
  const entriesOf = ({ draft, outcome, setAside }: Judged): Entry[] => {
    const [sheet, isBalance] = [draft.name, draft.kind === 'balance'];
    const figuresOf = (line: Line, one?: Examined): Figures =>
      isBalance ? figuresOnLine(line, one?.isRestated) : NO_FIGURES;
    /** A row that names none is booked where its class or its child is. */
    function campusOf(line: Line, one?: Examined): string {
      const id = one?.holding.place?.campusId ?? one?.child.campusId;
      const booked = outcome.choices.byInput['schoolId']?.find(({ value }) => value === id);
      return line.text('schoolId') || (booked?.text ?? UNKNOWN);
    }
    const taken = outcome.rows.map((row) => {
      const [line, one] = [draft.lineOf(row.source), examined.get(row)];
      return {
        sheet,
        isBalance,
        row: row.number,
        line,
        campus: campusOf(line, one),
        course: courseIn(one),
        file: figuresOf(line, one),
        ours: oursOf(row),
        reason: reasonFor(row, one, outcome),
      };
    });
    const untaken = setAside.map(({ line, number: row, reason }) => {
      return { sheet, isBalance, row, line, campus: campusOf(line), file: figuresOf(line), reason };
    });
    return [...taken, ...untaken];
  };
  const bySheet = sheets.map((sheet) => ({ ...sheet, entries: entriesOf(sheet) }));
  const entries = bySheet.flatMap((sheet) => sheet.entries);
  const balances = entries.filter(({ isBalance }) => isBalance);
  const compared = (some: Entry[]): Drawn['whole'] => ({
    file: sideOf(some.map(({ file }) => file)),
    ours: sideOf(some.map(({ ours }) => ours)),
  });

  // A row that is not taken has no holding, so it borrows its course from its classmates.
  const courseOfClass = new Map(
    balances.flatMap(({ line, course }) =>
      course && line.text('classId') && course !== CREDIT_COURSE
        ? [[line.text('classId'), course]]
        : [],
    ),
  );
  const courseOf = ({ course, line }: Entry): string =>
    course ??
    (line.text('courseIds') ||
      courseOfClass.get(line.text('classId')) ||
      line.text('classId') ||
      UNKNOWN);
  const lines = [...groupedBy(balances, ({ campus }) => campus)].flatMap(([campus, there]) =>
    [...groupedBy(there, courseOf)].map(([course, some]) => ({
      campus,
      course,
      ...compared(some),
    })),
  );

  return {
    sheets: bySheet
      .filter(({ draft }) => draft.source)
      .map(({ draft, entries: own }) => ({
        name: draft.name,
        kind: sheetKinds[draft.kind],
        file: own.length,
        ours: own.filter(({ ours }) => ours).length,
        ignored: draft.table.ignored,
      })),
    lines,
    whole: compared(balances),
    totals: sheets.flatMap(totalsOf),
    // Rows that are left out come first, or hundreds that were only valued would bury them.
    differences: partition(entries, ({ ours }) => !ours)
      .flat()
      .flatMap(({ sheet, row, line, file, ours, reason }) => {
        const missing = less(file, ours ?? NO_FIGURES);
        if (ours && FIGURE_NAMES.every((figure) => missing[figure] === 0)) return [];
        const name =
          ['studentName', 'name', 'className', 'realname', 'title', 'departName']
            .map(line.text)
            .find(Boolean) ?? '';
        return {
          sheet,
          row,
          name,
          missing,
          reason: reason || (ours ? WHY_ELSE : '还没有迁入'),
        };
      }),
  };
}
