import { formatFen, groupedBy, sum, type Affected } from '@shared/platform';
import { endTimeOf, seatName, SeatType } from '@shared/teaching';
import type { Rollover, rollovers } from '@shared/planning';
import {
  authorise,
  deleteRecords,
  foresee,
  insertRecords,
  Refusal,
  updateRecord,
  type Context,
  type Parsed,
} from '@server/platform';
import { addClassLike, generateTerm, HELD_PLACE, seatsIn, type ClassRow } from '@server/teaching';
import { duesOfRollover } from '../renewals/standings';
import { forecastOf, type Forecast } from './forecast';
import { carryLeftovers } from './leftovers';
import { NEXT_CLASS, requireAllSuccessors, requireDraft, ROLLOVER } from './view';

type Note = Record<'name' | 'text', string>;

function requireReady(context: Context, { holdUntil }: Rollover, rows: readonly Forecast[]): void {
  if (rows.length === 0) throw new Refusal('草稿里还没有班级');
  if (holdUntil && holdUntil < context.today)
    throw new Refusal('名额保留的日期已经过了，请改晚一些，或清空它');
  const blocked = rows.flatMap(({ name, troubles }) =>
    troubles.filter(({ isBlocking }) => isBlocking).map(({ text }) => `“${name}”${text}`),
  );
  if (blocked.length > 0)
    throw new Refusal(
      `还不能发布：${blocked[0]}${blocked.length > 1 ? `，另有 ${blocked.length - 1} 处标红` : ''}`,
    );
}

/** Gives those whose seat the new room lacks. */
async function holdPlaces(
  context: Context,
  { pupils }: Forecast,
  next: ClassRow,
  lastDay: string,
): Promise<string[]> {
  const seats = await seatsIn(context, next);
  const held = pupils.map((pupil) => ({
    ...pupil,
    campusId: next.schoolId,
    classId: next.id,
    lastDay,
  }));
  await insertRecords(context, 'heldPlace', held);
  return pupils.flatMap(({ seatRow: row, seatColumn: col }) =>
    row === null ||
    col === null ||
    seats.some((seat) => seat.row === row && seat.col === col && seat.type === SeatType.normal)
      ? []
      : seatName({ row, col }),
  );
}

/** Gives what is to be said of it. */
async function open(context: Context, draft: Rollover, row: Forecast): Promise<string[]> {
  const [startDate = '', beginTime] = [row.days[0], row.beginTime ?? ''];
  const pattern = {
    goCourseWeekTime: row.weekdays ?? '',
    goCourseBeginTime: beginTime,
    goCourseEndTime: endTimeOf({ startDate, beginTime, lessonDuration: row.minutes }),
  };
  const { teacherId, classroomId, capacity, lessonPrice, lessonCount } = row;
  const next = await addClassLike(context, row.source, {
    ...pattern,
    className: row.name,
    courseId: row.courseId ?? '',
    teacherId,
    classroomId,
    capacity,
    lessonPrice,
    lessonCount,
    startClassTime: startDate,
    startClassEndTime: row.days.at(-1) ?? startDate,
  });
  // Their consequences are gathered into one list, and not asked class by class.
  const { warnings } = await generateTerm(
    { ...pattern, classId: next.id, startDate },
    { ...context, consequences: undefined },
  );
  await updateRecord(context, NEXT_CLASS, { id: row.id }, { classId: next.id });
  const lostSeats = draft.holdUntil ? await holdPlaces(context, row, next, draft.holdUntil) : [];
  return [
    ...row.troubles.map(({ text }) => text),
    ...(row.lateCount > 0 ? ['有的课排在学期结束之后'] : []),
    ...warnings,
    ...(lostSeats.length > 0 ? [`新教室没有${lostSeats.join('、')}，这些学员只保留名额`] : []),
  ];
}

/** What is said of several classes is said once. */
const gathered = (notes: readonly Note[]): Affected[] =>
  [...groupedBy(notes, ({ text }) => text)].map(([text, [first, ...more]]) => ({
    text: `${first?.name}${more.length > 0 ? `等 ${more.length + 1} 个班` : ''}：${text}`,
  }));

/** Whoever has a place in the term already needs none held. Gives how many those are. */
async function releaseRenewed(context: Context, rolloverId: string): Promise<number> {
  const dues = await duesOfRollover(context, rolloverId);
  const ids = dues.flatMap(({ joined, hold }) => (joined && hold ? hold.id : []));
  if (ids.length > 0) await deleteRecords(context, HELD_PLACE, ids);
  return ids.length;
}

function summaryOf(
  { holdUntil }: Rollover,
  rows: readonly Forecast[],
  renewedCount: number,
): Affected[] {
  const days = rows.flatMap((row) => row.days).toSorted();
  const heldCount = sum(rows.map(({ pupils }) => pupils.length)) - renewedCount;
  return [
    { text: `新开 ${rows.length} 个班，共 ${days.length} 节课，${days[0]} 至 ${days.at(-1)}` },
    {
      text: holdUntil
        ? `为在读学员保留 ${heldCount} 个名额及其座位，到 ${holdUntil} 为止。续班前不收费`
        : '不为在读学员保留名额',
    },
  ];
}

export async function publish(
  { id, version, carriesLeftovers }: Parsed<typeof rollovers.publish>,
  context: Context,
): Promise<void> {
  for (const right of ['clazz:add', 'clazz:schedule'] as const) authorise(context.caller, right);
  const draft = await requireDraft(context.db, id);
  if (draft.version !== version) throw new Refusal('草稿刚刚有改动，请核对后再发布');
  const rows = await forecastOf(context, draft, await requireAllSuccessors(context, id));
  requireReady(context, draft, rows);

  const notes: Note[] = [];
  for (const row of rows)
    for (const text of await open(context, draft, row)) notes.push({ text, name: row.name });
  await updateRecord(context, ROLLOVER, { id }, { publishTime: context.now });
  const renewedCount = await releaseRenewed(context, id);
  const repriced = rows
    .filter(({ lessonPrice, source }) => lessonPrice !== source.lessonPrice)
    .map(({ name, lessonPrice, source }) => ({
      name,
      text: `${formatFen(source.lessonPrice)} → ${formatFen(lessonPrice)} 元`,
    }));
  await foresee(context, () => [
    {
      title: `发布${draft.schoolName}的“${draft.termName}”`,
      affected: summaryOf(draft, rows, renewedCount),
    },
    { title: '请留意', affected: gathered(notes) },
    { title: '这些班的课节单价与上期不同', affected: gathered(repriced) },
  ]);
  if (carriesLeftovers) await carryLeftovers(context, draft, rows);
}
