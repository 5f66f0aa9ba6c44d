// A sheet with a balance column for each course becomes a sheet for each, so that a row is one balance.
// Rows keep their numbers and columns their letters.
import { partition } from 'es-toolkit';
import {
  findHeader,
  groupedBy,
  headingsAt,
  isDitto,
  meaningOf,
  notesOf,
  saysNothing,
  type Grid,
  type Heading,
  type SheetDefinition,
} from '@shared/platform';
import { figureColumns } from '@shared/money';

// Only words that are surely courses: 上月剩余课时 beside 本月剩余课时 must not become two balances.
const SUBJECT =
  /书法|[硬软毛]笔|练字|美术|画|素描|陶艺|手工|棋|舞|芭蕾|琴|筝|鼓|笛|吉他|琵琶|二胡|[声音器]乐|语文|数学|英语|物理|化学|科学|作文|写作|阅读|口才|主持|思维|编程|机器人|乐高|球|游泳|跆拳道|武术|体能|轮滑|[午晚]托|托管/;
const OF_A_PERIOD = /[月年期总]|[累合小]计/;
/** Where these name no course, they hold for each. */
const TERMS = ['startDate', 'endDate', 'unitPrice'];
const WHO = [
  'studentName',
  'studentNo',
  'phone',
  'fatherPhone',
  'motherPhone',
  'schoolId',
  'contactName',
  'standing',
];

// One figure for all of a child's courses would be booked beside them. So headed, it is asked about instead.
const SUMMED = ['units', 'lessonNumber', 'residueAmount', 'worthAmount'];
const SUM = '各课程合计的';

interface CourseColumn {
  column: number;
  course: string;
  /** What the heading says besides the course. */
  text: string;
}

/** The ways in which a heading may hold a course: over it, under it, in brackets or before it. */
function readingsOf({ group, text }: Heading): [course: string, rest: string][] {
  if (group)
    return [
      [group, text],
      [text, group],
    ];
  const bracketed = notesOf(text).map((note): [string, string] => [
    note,
    text.replace(note, '').replace(/[(（][)）]/, ''),
  ]);
  const prefixed = Array.from(text.slice(0, 30), (_character, at): [string, string] => [
    text.slice(0, at).replace(/[\s\-_:：]+$/, ''),
    text.slice(at),
  ]);
  return [...bracketed, ...prefixed];
}

/** The heading on one row, and only these columns. */
function narrowed(
  grid: Grid,
  headerRow: number,
  headings: readonly Pick<Heading, 'column' | 'text'>[],
  isDropped: (column: number) => boolean,
): Grid {
  const heading: string[] = [];
  for (const { column, text } of headings) heading[column] = text;
  const hasUpperHalf = headingsAt(grid, headerRow).some(({ group }) => group);
  const rows = grid.rows
    .filter(({ number }) => !hasUpperHalf || number !== headerRow - 1)
    .map((row) => {
      if (row.number < headerRow) return row;
      const cells =
        row.number === headerRow
          ? heading
          : row.cells.map((cell, at) => (isDropped(at) ? '' : cell));
      return { ...row, cells };
    });
  return { ...grid, rows, merges: grid.merges.filter(({ firstRow }) => firstRow > headerRow) };
}

function courseColumnsOf(
  headings: readonly Heading[],
  inputOf: (text: string) => string,
  courses: readonly string[],
): CourseColumn[] {
  const isCourse = (name: string): boolean =>
    courses.includes(name) || (SUBJECT.test(name) && !OF_A_PERIOD.test(name));
  const isOfBalance = (input: string): boolean =>
    TERMS.includes(input) || figureColumns.some((one) => one.input === input);
  return headings.flatMap((heading) => {
    const [course, text = ''] =
      readingsOf(heading).find(([name, rest]) => isCourse(name) && isOfBalance(inputOf(rest))) ??
      [];
    return course ? { column: heading.column, course, text } : [];
  });
}

/** A row with nothing for the course goes, unless a later one may take a cell from it. */
function ofCourse(
  part: Grid,
  headerRow: number,
  own: readonly CourseColumn[],
  courseAt: number,
  isWho: (column: number) => boolean,
): Grid {
  const leansOnRows = part.merges.length > 0 || part.rows.some(({ cells }) => cells.some(isDitto));
  const rows = part.rows.flatMap((row) => {
    if (row.number <= headerRow) return row;
    const filled = own.find(
      ({ column }) =>
        !saysNothing(row.cells[column]?.trim() ?? '', { title: '', kind: 'quantity' }),
    );
    if (!filled)
      return leansOnRows
        ? { ...row, cells: row.cells.map((cell, at) => (isWho(at) ? cell : '')) }
        : [];
    row.cells[courseAt] = filled.course;
    return row;
  });
  return { ...part, rows };
}

/** The first keeps the sheet's name, every child, and whatever is of no one course. */
export function splitByCourse(
  grid: Grid,
  definition: SheetDefinition,
  courses: readonly string[],
): Grid[] {
  const { headerRow, columns } = findHeader(grid, definition).matching;
  const headings = headingsAt(grid, headerRow);
  const inputOf = (text: string): string => meaningOf(definition, text)?.input ?? '';
  const found = courseColumnsOf(headings, inputOf, courses);
  const byCourse = groupedBy(found, ({ course }) => course);
  if (grid.headings || byCourse.size < 2 || !('studentName' in columns)) return [grid];

  const isAmong = (some: readonly { column: number }[], at: number): boolean =>
    some.some(({ column }) => column === at);
  const [terms, rest] = partition(
    headings
      .filter(({ column }) => !isAmong(found, column))
      .map(({ column, group, text }) => ({
        column,
        text: (SUMMED.includes(inputOf(group + text)) ? SUM : '') + group + text,
      })),
    ({ text }) => TERMS.includes(inputOf(text)),
  );
  const who = rest.filter(({ column }) => WHO.some((input) => columns[input] === column));
  const added = { column: Math.max(...headings.map(({ column }) => column)) + 1, text: '课程' };
  const ofCourses = [...byCourse].map(([course, own]) => {
    const lacking = terms.filter((term) =>
      own.every(({ text }) => inputOf(text) !== inputOf(term.text)),
    );
    const kept = [...who, ...own, ...lacking];
    const part = narrowed(grid, headerRow, [...kept, added], (at) => !isAmong(kept, at));
    return {
      ...ofCourse(part, headerRow, own, added.column, (at) => isAmong(who, at)),
      name: `${course}（${grid.name}）`,
    };
  });
  const taken = [...found, ...terms];
  return [narrowed(grid, headerRow, rest, (at) => isAmong(taken, at)), ...ofCourses];
}
