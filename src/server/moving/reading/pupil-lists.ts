// A list of classes may have each one's pupils in a cell. They become a sheet of their own, a child to a row.
import {
  findHeader,
  headingsAt,
  type Grid,
  type GridRow,
  type SheetDefinition,
} from '@shared/platform';

const PUPILS = /^(班级|在读)?(学[员生]|孩子)(名单|姓名)?$|^名单$/;
const SEPARATOR = /[、,，;；/／\n]/;
/** Fewer on every row may be siblings. */
const FEWEST_IN_A_CLASS = 3;

/** A space parts names only where nothing else does, and not the two halves of 李 想. */
const namesIn = (cell = ''): string[] =>
  cell
    .split(SEPARATOR.test(cell) ? SEPARATOR : /(?<=\S\S)\s+/)
    .flatMap((name) => name.trim() || []);

export function splitOffPupils(grid: Grid, classSheet: SheetDefinition): Grid[] {
  const { headerRow, columns } = findHeader(grid, classSheet).matching;
  const pupilsAt = headingsAt(grid, headerRow).find(({ text }) => PUPILS.test(text))?.column;
  const { className: classAt, schoolId: campusAt = -1 } = columns;
  if (pupilsAt === undefined || classAt === undefined || grid.headings) return [grid];
  const classes = grid.rows.filter(({ number, cells }) => number > headerRow && cells[pupilsAt]);
  const placeOf = ({ cells }: GridRow): string[] => [cells[classAt] ?? '', cells[campusAt] ?? ''];
  const isListOfClasses =
    new Set(classes.map((row) => placeOf(row).join())).size === classes.length &&
    classes.some(({ cells }) => namesIn(cells[pupilsAt]).length >= FEWEST_IN_A_CLASS);
  if (!isListOfClasses) return [grid];

  const pupils = classes.flatMap((row) =>
    namesIn(row.cells[pupilsAt]).map((name) => {
      const { struck = {}, isHidden } = row;
      const isStruck = struck[pupilsAt] === row.cells[pupilsAt] || classAt in struck;
      return { cells: [name, ...placeOf(row)], isHidden, ...(isStruck && { struck: { 0: name } }) };
    }),
  );
  const rows = grid.rows.map((row) =>
    row.number < headerRow
      ? row
      : { ...row, cells: row.cells.map((cell, at) => (at === pupilsAt ? '' : cell)) },
  );
  return [
    { ...grid, rows },
    {
      name: `学员（${grid.name}）`,
      rows: [{ cells: ['学员姓名', '班级', '校区'] }, ...pupils].map((row, at) => ({
        number: at + 1,
        ...row,
      })),
      merges: [],
      isDelimited: false,
      isHidden: grid.isHidden,
    },
  ];
}
