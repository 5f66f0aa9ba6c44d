import { isForStaff, type Endpoint } from '@shared/platform';
import { contract } from '@shared/boot';
import { searchable } from '../files/sheet-files';
import { admin } from './areas/admin';
import { board } from './areas/board';
import { rollover } from './areas/rollover';
import { timetable } from './areas/timetable';
import { books } from './areas/books';
import { codePayments } from './areas/code-payments';
import { curriculum } from './areas/curriculum';
import { desk } from './areas/desk';
import { enquiries } from './areas/enquiries';
import { exams } from './areas/exams';
import { family } from './areas/family';
import { feedback } from './areas/feedback';
import { money } from './areas/money';
import { notices } from './areas/notices';
import { overview } from './areas/overview';
import { pay } from './areas/pay';
import { platform } from './areas/platform';
import { statements } from './areas/statements';
import { students } from './areas/students';
import { study } from './areas/study';
import { teaching } from './areas/teaching';
import { openCampus, type SweptArea } from './campus';
import { casesOf, type Input } from './cases';
import { openStage } from './stage';

const AREAS = [
  platform,
  admin,
  students,
  curriculum,
  teaching,
  money,
  codePayments,
  desk,
  study,
  exams,
  family,
  feedback,
  enquiries,
  notices,
  overview,
  board,
  rollover,
  timetable,
  books,
  statements,
  // Last, since any later receipt would change the sheet that it has seen.
  pay,
];

export const staffCalls = Object.entries(contract)
  .flatMap(([feature, calls]) =>
    Object.entries<Endpoint>({ ...calls }).map(([call, endpoint]) => ({
      name: `${feature}.${call}`,
      feature,
      call,
      endpoint,
    })),
  )
  .filter(({ endpoint }) => isForStaff(endpoint.access));

export type StaffCall = (typeof staffCalls)[number];

/** The calls that a campus's staff can make. */
export const campusCalls = staffCalls.filter(({ endpoint }) => !endpoint.headOfficeOnly);

/** Each `exportXls` only writes out what its `exportRows` gives, and is slow. */
export const callsButWorkbooks = campusCalls.filter(({ call }) => !call.endsWith('exportXls'));

export async function openSweep() {
  const stage = await openStage();
  const furnishers: Awaited<ReturnType<SweptArea>>[] = [];
  for (const area of AREAS) furnishers.push(await area(stage));

  const idsInUse = async () =>
    (await stage.rows()).flatMap(({ row }) => (row['id'] as string | undefined) ?? []);

  /** A new campus with a record of every kind, and a working input for each call. */
  async function furnish(mark: string, dial: string) {
    const older = new Set(await idsInUse());
    const campus = await openCampus(stage, mark, dial);
    const features: Record<string, Record<string, Input | Input[]> & { all?: Input }> = {};
    for (const addRecords of furnishers) Object.assign(features, await addRecords(campus));
    const ids = (await idsInUse()).filter((id) => !older.has(id));
    const usual = { ...campus.usual, selections: ids.join() };
    const casesFor = ({ feature, call, endpoint }: StaffCall) =>
      casesOf(endpoint, { ...usual, ...features[feature]?.all }, features[feature]?.[call]);
    return {
      ...campus,
      casesFor,
      traces: anyOf([mark, `(?<!\\d)${dial}`, `staff${dial.slice(0, 3)}`, ...ids]),
    };
  }

  /** The rows that hold any of these ids or names. */
  async function rowsWith(traces: RegExp, tables?: string[]) {
    const lines = (await stage.rows(tables)).map(
      ({ table, row }) => `${table} ${JSON.stringify(row)}`,
    );
    return new Set(lines.filter((line) => traces.test(line)));
  }

  return { ...stage, furnish, rowsWith };
}

export const anyOf = (words: unknown[]) => new RegExp(words.join('|'));

/** The rows that one has and the other lacks. */
export const changesBetween = (one: Set<string>, other: Set<string>) =>
  [...one, ...other].filter((row) => !one.has(row) || !other.has(row));

/** What an answer shows, apart from what it was sent. */
export async function shownIn(text: string, traces: RegExp, input: Input) {
  const found = new Set(text.match(new RegExp(traces, 'g')));
  if (found.size === 0) return [];
  const file = input['file'] ?? input['uploaded'];
  const cells =
    file instanceof File && searchable({ result: new Uint8Array(await file.arrayBuffer()) });
  return [...found].filter((word) => !`${JSON.stringify(input)}${cells}`.includes(word));
}
