import { weekdayOf } from '@shared/platform';
import { Resource, usualTimeOf, type ClassLesson } from '@shared/teaching';
import {
  liesWithin,
  movedSeries,
  openOn,
  OUTSIDE_OPENINGS,
  stretchOfLesson,
  type board,
} from '@shared/planning';
import {
  foresee,
  hasRow,
  Refusal,
  type Context,
  type Parsed,
  type Produced,
} from '@server/platform';
import {
  calendarOf,
  changeLessons,
  handOver,
  inTimeOrder,
  startOf,
  remainingLessons,
  requireClassLesson,
  requireNotPast,
  requireSuitable,
  withClock,
  withWarnings,
  type ClassRow,
  type LessonChange,
} from '@server/teaching';
import { openingsOf } from '../hours/view';
import { arrangeClass, arrangementOf, remember, slotOf, type ClassPart } from './undo';

interface Series {
  target: ClassRow;
  series: [ClassLesson, ...ClassLesson[]];
  /** All the class's lessons from that one on. */
  remaining: ClassLesson[];
}

/** The lesson and, if asked, the later ones of its class on the same weekday and at the same time. */
export async function seriesFrom(
  context: Context,
  id: string,
  withRest?: boolean | null,
): Promise<Series> {
  const first = await requireClassLesson(context.db, id);
  const { target, lessons } = await remainingLessons(context, { classId: first.clazzId, id });
  const remaining = inTimeOrder(lessons);
  const rest = remaining.filter(
    ({ startDate, beginTime }) =>
      startDate > first.startDate &&
      weekdayOf(startDate) === weekdayOf(first.startDate) &&
      beginTime === first.beginTime,
  );
  return { target, series: withRest ? [first, ...rest] : [first], remaining };
}

/** What the class as a whole has become, where a series has changed all that is left of it. */
function classAfter(
  { target, series: [first], remaining }: Series,
  slots: ClassLesson[],
  moved: ClassLesson,
): ClassPart {
  const usual = usualTimeOf(slots.map(withClock));
  const isRetimed = startOf(moved) !== startOf(first) && !target.isOneToOne;
  const part: ClassPart = isRetimed
    ? {
        weekdays: usual.goCourseWeekTime,
        beginTime: usual.goCourseBeginTime,
        endTime: usual.goCourseEndTime,
      }
    : {};
  for (const column of ['teacherId', 'classroomId'] as const) {
    const isKept = slots.some(
      (slot) => slot[column] !== moved[column] && slot[column] === target[column],
    );
    if (moved[column] !== first[column] && !isKept) part[column] = moved[column];
  }
  return remaining.length > 1 ? part : {};
}

export async function moveLesson(
  input: Parsed<typeof board.move>,
  context: Context,
): Promise<Produced<typeof board.move>> {
  const { db } = context;
  const { id, version, startDate, beginTime, withRest } = input;
  const found = await seriesFrom(context, id, withRest);
  const { target, series, remaining } = found;
  const [first] = series;
  if (version && !(await hasRow(db, 'classLesson', { id, version })))
    throw new Refusal(`这节课刚被改过，现在排在 ${startOf(first)}。请回到课表上重新调`);
  requireNotPast(startDate, context.today);
  const teacherId = input.teacherId ?? first.teacherId;
  const to = { startDate, teacherId, classroomId: input.classroomId ?? first.classroomId };
  for (const resource of Resource.options) {
    const chosen = to[`${resource}Id`];
    if (chosen && chosen !== first[`${resource}Id`])
      await requireSuitable(db, target, resource, chosen);
  }

  const calendar = await calendarOf(db, target.schoolId);
  const moved = movedSeries(series, to, target, (day) => calendar.isClosedOn(day)).map(
    (lesson, at): ClassLesson => ({
      ...lesson,
      beginTime,
      standInForId: lesson.teacherId === series[at]?.teacherId ? lesson.standInForId : null,
    }),
  );
  const [lead = first] = moved;

  const before = await arrangementOf(context, target.id);
  let changes: LessonChange[];
  if (withRest) {
    // A class that meets twice a week may pass its other day, and its lessons must stay in order.
    const slots = inTimeOrder([
      ...moved,
      ...remaining.filter((one) => !moved.some((own) => own.id === one.id)),
    ]);
    changes = remaining.map((lesson, at) => ({ ...slotOf(slots[at] ?? lesson), id: lesson.id }));
    await arrangeClass(context, target, classAfter(found, slots, lead));
  } else {
    const isHandedOver = teacherId !== null && teacherId !== first.teacherId;
    changes = [
      { ...slotOf(lead), ...(isHandedOver && handOver(first, target, { id, teacherId })) },
    ];
  }
  if (moved.length > 1)
    await foresee(context, () => ({
      title: `“${target.className}”有 ${moved.length} 节课一起调整`,
      affected: moved.map((lesson, at) => ({ text: describeMove(series[at] ?? lesson, lesson) })),
    }));

  const outcome = await changeLessons(context, target, changes);
  const open = openOn(await openingsOf(db, target.schoolId), weekdayOf(startDate));
  const isShut = startOf(lead) !== startOf(first) && !liesWithin(stretchOfLesson(lead), open);
  return {
    ...(await withWarnings(
      context,
      outcome,
      isShut ? [`${startOf(lead)} ${OUTSIDE_OPENINGS}`] : [],
    )),
    count: moved.length,
    moveId: await remember(context, target, before),
  };
}

function describeMove(from: ClassLesson, to: ClassLesson): string {
  const changes = [
    startOf(to) !== startOf(from) && `改到 ${startOf(to)}`,
    to.teacherId !== from.teacherId && '换教师',
    to.classroomId !== from.classroomId && '换教室',
  ].filter(Boolean);
  return `${startOf(from)}：${changes.join('，') || '另有安排，不变'}`;
}
