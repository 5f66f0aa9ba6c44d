// The integer program: take the choices of most worth, with at most one for each class and no two that collide.
import { groupBy, uniq } from 'es-toolkit';
import type { Highs } from 'highs';
import { breakBetween } from './problem';
import type { Choice, Week } from './week';

export interface Column extends Choice {
  worth: number;
  /** Part of the timetable as it stands, from which the solver starts. */
  isCurrent: boolean;
}

/** Limits of work and not of time, so that the same problem gets the same answer on any machine. */
const OPTIONS = {
  output_flag: false,
  mip_max_nodes: 20,
  mip_rel_gap: 1e-3,
  mip_detect_symmetry: false,
  mip_allow_restart: false,
  mip_pscost_minreliable: 0,
  mip_heuristic_run_feasibility_jump: false,
  presolve: 'off',
};

/** One weekday of one column, for one teacher, room or child. */
interface Use {
  column: number;
  index: number;
  campusId: string;
  first: number;
  last: number;
  start: number;
  end: number;
}

/** The largest sets of uses that are all under way at one minute of one day. */
function cliquesOf(uses: Use[], pause: number): number[][] {
  const firsts = uniq(uses.map(({ first }) => first)).toSorted((one, other) => one - other);
  return firsts.flatMap((day, at) => {
    const running = uses.filter(({ first, last }) => first <= day && day <= last);
    if (running.every(({ last }) => last >= (firsts[at + 1] ?? Infinity))) return [];
    const starts = uniq(running.map(({ start }) => start)).toSorted((one, other) => one - other);
    return starts.flatMap((minute, next) => {
      const now = running.filter(({ start, end }) => start <= minute && minute < end + pause);
      const isLargest = now.some(({ end }) => end + pause <= (starts[next + 1] ?? Infinity));
      const isContested = now.some(({ index }) => index !== now[0]?.index);
      return isLargest && isContested ? [now.map(({ column }) => column)] : [];
    });
  });
}

/** The way between two campuses parts only the classes at those two, so it is stated pair by pair. */
function travelRowsOf({ problem }: Week, uses: Use[]): number[][] {
  const byTask = Object.values(groupBy(uses, ({ index }) => index));
  return byTask.flatMap((ones, at) =>
    byTask.slice(at + 1).flatMap((others) => {
      const pause = breakBetween(problem, ones[0]?.campusId ?? '', others[0]?.campusId ?? '');
      return pause > problem.gap ? cliquesOf([...ones, ...others], pause) : [];
    }),
  );
}

/** Of the columns in each row, at most one may be taken. */
function rowsOf(week: Week, columns: Column[]): number[][] {
  const uses = columns.flatMap((choice, column) => {
    const { index, task, pattern, start, end } = choice.slot;
    const { campusId } = task;
    return week.usedBy(choice).flatMap((id) =>
      pattern.spans.map(({ weekday, first, last }) => {
        return { key: `${weekday} ${id}`, column, index, campusId, first, last, start, end };
      }),
    );
  });
  const rows = [
    ...Object.values(groupBy([...columns.keys()], (at) => columns[at]?.slot.index ?? 0)),
    ...Object.values(groupBy(uses, ({ key }) => key)).flatMap((own) => [
      ...cliquesOf(own, week.problem.gap),
      ...travelRowsOf(week, own),
    ]),
  ];
  return [...new Map(rows.map((row) => [row.join(), row])).values()];
}

/** No column may collide with what is placed in `week`. The answer is never worth less than the current ones. */
export function pack(highs: Highs, week: Week, columns: Column[], seconds: number): Column[] {
  if (columns.length === 0) return [];
  const rows = rowsOf(week, columns);
  const indices = rows.flat();
  const starts = [0];
  for (const row of rows) starts.push((starts.at(-1) ?? 0) + row.length);
  const size = { numCols: columns.length, numRows: rows.length };
  const program = {
    ...size,
    colCost: columns.map(({ worth }) => -worth),
    colLower: columns.map(() => 0),
    colUpper: columns.map(() => 1),
    rowLower: rows.map(() => -highs.infinity),
    rowUpper: rows.map(() => 1),
    matrix: { ...size, format: 'csr' as const, starts, indices, values: indices.map(() => 1) },
    integrality: columns.map(() => highs.constants.variableType.integer),
  };
  return highs.withModel(program, (model) => {
    model.options.set({ ...OPTIONS, time_limit: seconds });
    model.setSolution({ colValue: columns.map(({ isCurrent }) => Number(isCurrent)) });
    model.run();
    const taken = Array.from(model.getSolution().colValue, (value) => value > 0.5);
    // A run that the clock stops at once may leave values that are no solution.
    const isSound = rows.every((row) => row.filter((at) => taken[at]).length <= 1);
    return columns.filter(({ isCurrent }, at) => (isSound ? taken[at] : isCurrent));
  });
}
