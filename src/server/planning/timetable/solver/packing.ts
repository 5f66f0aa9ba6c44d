// The integer program: take the choices of most worth, with at most one for each class and no two that collide.
import { groupBy, uniq } from 'es-toolkit';
import type { Highs, ModelData } from 'highs';
import { breakBetween } from './problem';
import type { Choice, Week } from './week';

interface Program {
  columns: Choice[];
  worths: number[];
  /** The first so many columns are the timetable as it stands, from which the solver starts. */
  currentCount: number;
}

/** Limits of work and not of time, so that the same problem gets the same answer on any machine. */
const OPTIONS = {
  output_flag: false,
  mip_max_nodes: 20,
  mip_rel_gap: 0,
  mip_abs_gap: 5,
  mip_heuristic_run_rins: false,
  mip_heuristic_run_rens: false,
  mip_heuristic_run_root_reduced_cost: false,
  mip_detect_symmetry: false,
  mip_allow_restart: false,
  mip_pscost_minreliable: 0,
  mip_heuristic_run_feasibility_jump: false,
  presolve: 'off',
};

/** HiGHS asks whether to go on after each round of cuts, and at each node. */
const MOST_CHECKS = 12;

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
function rowsOf(week: Week, columns: Choice[]): number[][] {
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

function relaxationOf(rows: number[][], worths: number[]): ModelData {
  const indices = rows.flat();
  const starts = [0];
  for (const row of rows) starts.push((starts.at(-1) ?? 0) + row.length);
  const size = { numCols: worths.length, numRows: rows.length };
  return {
    ...size,
    colCost: worths.map((worth) => -worth),
    colLower: worths.map(() => 0),
    colUpper: worths.map(() => 1),
    rowLower: rows.map(() => 0),
    rowUpper: rows.map(() => 1),
    matrix: { ...size, format: 'csr', starts, indices, values: indices.map(() => 1) },
  };
}

/** No column may collide with what is placed in `week`. */
export function pack(highs: Highs, week: Week, program: Program, seconds: number): Choice[] {
  const { columns, worths, currentCount } = program;
  if (columns.length === 0) return [];
  const rows = rowsOf(week, columns);
  const integrality = columns.map(() => highs.constants.variableType.integer);
  return highs.withModel({ ...relaxationOf(rows, worths), integrality }, (model) => {
    model.options.set({ ...OPTIONS, time_limit: seconds });
    model.setSolution({ colValue: columns.map((_column, at) => Number(at < currentCount)) });
    let checks = 0;
    model.run({
      [highs.constants.callbackType.mipInterrupt](event) {
        if (++checks > MOST_CHECKS) event.interrupt();
      },
    });
    const taken = Array.from(model.getSolution().colValue, (value) => value > 0.5);
    // A run that the clock stops at once may leave values that are no solution.
    const isSound = rows.every((row) => row.filter((at) => taken[at]).length <= 1);
    return isSound ? columns.filter((_column, at) => taken[at]) : [];
  });
}

/** How many classes would fit even if they could be split, or infinity if there was no time to tell. */
export function mostThatFit(highs: Highs, week: Week, columns: Choice[], seconds: number): number {
  const relaxation = relaxationOf(
    rowsOf(week, columns),
    columns.map(() => 1),
  );
  return highs.withModel(relaxation, (model) => {
    model.options.set({ output_flag: false, solver: 'ipm', time_limit: seconds });
    model.run();
    const isKnown = model.getModelStatus() === highs.constants.modelStatus.optimal;
    return isKnown ? Math.floor(-model.getObjectiveValue() + 1e-3) : Infinity;
  });
}
