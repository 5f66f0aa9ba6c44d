import { addDays, ONLINE_ONLY } from '@shared/platform';
import {
  clashKindsText,
  daysFrom,
  describeDay,
  weekAround,
  type Clash,
  type LessonTime,
} from '@shared/teaching';
import {
  minuteOf,
  stretchOfLesson,
  WHOLE_DAY,
  type board,
  type BoardWeek,
  type Stretch,
  type Surroundings,
} from '@shared/planning';
import {
  campusFor,
  everyCampus,
  staffFor,
  type Context,
  type Db,
  type Parsed,
} from '@server/platform';
import {
  calendarOf,
  clashesOf,
  isHeld,
  roomsAt,
  whyAwayAmong,
  withClock,
  type ClassLessonRow,
} from '@server/teaching';
import { moneyRulesOf } from '@server/money';
import { openingsOf, timesOf } from '../hours/view';
import { lessonsBetween } from './lessons';
import { seriesFrom } from './move';

/** Closed days can push a series this far past its end. */
const SLIP_DAYS = 35;

const timed = (lesson: LessonTime): Stretch & { day: string } => ({
  day: lesson.startDate,
  ...stretchOfLesson(lesson),
});

const teachersAt = (db: Db, campusId: string): Promise<{ value: string; text: string }[]> =>
  staffFor(db, campusId, 'teacher')
    .select(['account.id as value', 'realname as text'])
    .orderBy('pinyin')
    .execute();

async function closedAmong(
  db: Db,
  campusId: string,
  days: string[],
): Promise<BoardWeek['closedDays']> {
  const calendar = await calendarOf(db, campusId);
  const closed = days.filter((day) => calendar.isClosedOn(day));
  return Object.fromEntries(closed.map((day) => [day, describeDay(calendar.entryOn(day))]));
}

/** The campus's lessons, and its teachers' at any other. */
function lessonsAround(
  db: Db,
  campusId: string,
  first: string,
  last: string,
): Promise<ClassLessonRow[]> {
  const everywhere = everyCampus(db);
  const teachers = staffFor(everywhere, campusId, 'teacher').select('account.id');
  return lessonsBetween(everywhere, first, last)
    .where((eb) =>
      eb('classLesson.campusId', '=', campusId).or('classLesson.teacherId', 'in', teachers),
    )
    .execute();
}

const otherOf = ({ other }: Clash): string => other.clazzName ?? `${other.schoolName}的班`;

export async function weekOf(
  input: Parsed<typeof board.week>,
  context: Context,
): Promise<BoardWeek> {
  const { db, today } = context;
  const campusId = await campusFor(context, input.schoolId, undefined);
  const { first, last } = weekAround(input.startDate);
  const rows = await lessonsBetween(db, first, last)
    .select('classLesson.version')
    .where('classLesson.campusId', '=', campusId)
    .execute();
  const lessons = rows.map(withClock);
  const coming = lessons.filter((lesson) => !isHeld(lesson, today));
  const clashes = await clashesOf(context, coming);
  const whyAway = await whyAwayAmong(
    context,
    coming.flatMap(({ teacherId }) => teacherId ?? []),
  );
  const teachers = await teachersAt(db, campusId);
  const times = await timesOf(
    db,
    teachers.map(({ value }) => value),
    first,
  );

  return {
    openings: await openingsOf(db, campusId),
    closedDays: await closedAmong(db, campusId, daysFrom(first, last)),
    rooms: await roomsAt(db, campusId),
    teachers: teachers.map((teacher) => ({ ...teacher, ...times(teacher.value) })),
    lessons: lessons.map((lesson) => {
      const away = coming.includes(lesson) && lesson.teacherId && whyAway(lesson.teacherId, lesson);
      const own = clashes.filter(({ id }) => id === lesson.id);
      const troubles = own.map((clash) => `${clashKindsText(clash)}：${otherOf(clash)}`);
      return {
        ...lesson,
        isHeld: isHeld(lesson, today),
        troubles: away ? [away, ...troubles] : troubles,
      };
    }),
    elsewhere: (await lessonsAround(db, campusId, first, last))
      .filter(({ id }) => !lessons.some((shown) => shown.id === id))
      .map((lesson) => ({
        ...timed(lesson),
        teacherId: lesson.teacherId,
        label: `在${lesson.schoolName}有课`,
      })),
  };
}

export async function surroundingsOf(
  { id, withRest }: Parsed<typeof board.surroundings>,
  context: Context,
): Promise<Surroundings> {
  const { db, today, now } = context;
  const { target, series } = await seriesFrom(context, id, withRest);
  const [lesson] = series;
  const { first } = weekAround(lesson.startDate);
  const { last } = weekAround(
    addDays((series.at(-1) ?? lesson).startDate, series[1] ? SLIP_DAYS : 0),
  );
  const days = daysFrom(first, last);

  const inReach = await lessonsBetween(db, first, last)
    .where('classLesson.campusId', '=', target.schoolId)
    .execute();
  const names = new Map(inReach.map((one) => [one.id, one.clazzName]));
  const others = (await lessonsAround(db, target.schoolId, first, last))
    .filter((other) => !series.some((own) => own.id === other.id))
    .map((other) => ({
      ...timed(other),
      teacherId: other.teacherId,
      classroomId: other.schoolId === target.schoolId ? other.classroomId : null,
      isOfStudents: false,
      label: names.get(other.id) ?? `${other.schoolName}的班`,
    }));

  // The clash rule itself says what its students have: it is asked about a lesson that lasts all day.
  const probes = days
    .filter((day) => day >= today)
    .map((startDate) => {
      const beginTime = startDate === today ? now.slice(11, 16) : '00:00';
      const start = minuteOf(beginTime);
      const ofWeek =
        series.findLast((one) => weekAround(one.startDate).first <= startDate) ?? lesson;
      const unstaffed = { teacherId: null, classroomId: null };
      return {
        ...ofWeek,
        ...unstaffed,
        startDate,
        beginTime,
        lessonDuration: WHOLE_DAY.end - start,
      };
    });
  const ofStudents = (await clashesOf(context, probes))
    .filter(
      ({ other }) =>
        !series.some((own) => own.clazzId === other.clazzId && own.number === other.number),
    )
    .map((clash) => ({
      day: clash.other.startDate,
      start: minuteOf(clash.other.beginTime),
      end: minuteOf(clash.other.endTime),
      teacherId: null,
      classroomId: null,
      isOfStudents: true,
      label:
        otherOf(clash) +
        (clash.other.clazzId !== target.id && clash.studentNames[0]
          ? `（${clash.studentNames.slice(0, 3).join('、')}）`
          : ''),
    }));

  const rules = await moneyRulesOf(db);
  return {
    series,
    usual: target,
    capacity: target.capacity,
    latestEnd: target.includeOnLineType === ONLINE_ONLY ? rules.latestEndOnline : rules.latestEnd,
    closedDays: await closedAmong(db, target.schoolId, days),
    taken: [...others, ...ofStudents],
  };
}
