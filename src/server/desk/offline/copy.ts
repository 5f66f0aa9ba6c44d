// The copy holds only what the caller's own screens would show.
import { sql } from 'kysely';
import { addDays, limits, type z } from '@shared/platform';
import { openPlacesOf } from '@shared/teaching';
import { deedRights, type CopiedTrial, type DeedKind, type DeskCopy } from '@shared/desk';
import { campusFor, can, departmentOf, findRows, hasAccess, type Context } from '@server/platform';
import { classLessonView, classView, withClock } from '@server/teaching';
import { productsOnSale, usableAccounts } from '@server/money';
import { attendeeOf, knownMarkOf } from '../roll-calls/arrivals/presence';
import { trialsToday } from '../roll-calls/arrivals/trials';
import { leftOf } from '../roll-calls/arrivals/visitors';
import { payingFor } from '../roll-calls/payers';
import {
  requireCalledLesson,
  seatsOf,
  TEACHER_ID,
  visibleStudents,
  type CalledLesson,
} from '../roll-calls/roll';
import { childrenOf } from './children';

type Copy = z.input<typeof DeskCopy>;

async function trialsAt(context: Context, { id, day }: CalledLesson): Promise<CopiedTrial[]> {
  const trials = await trialsToday({ ...context, today: day }, sql`"classLesson".id = ${id}`);
  if (trials.length === 0) return [];
  const leads = await findRows(context.db, 'lead', { id: trials.map(({ leadId }) => leadId) });
  return trials.map((trial) => {
    const lead = leads.find((one) => one.id === trial.leadId);
    return { ...trial, spellings: `${lead?.pinyin} ${lead?.initials}` };
  });
}

async function lessonsOf(context: Context, campusId: string): Promise<Copy['lessons']> {
  const { db, caller, now, today } = context;
  const [callsAny, callsOwn] = [can(caller, 'rollCall:any'), can(caller, 'rollCall:take')];
  const seesAll = callsAny || can(caller, 'checkIn:add');
  if (!seesAll && !callsOwn) return [];
  const rows = await classLessonView(db)
    .where('classLesson.campusId', '=', campusId)
    .where('classLesson.day', '>=', today)
    .where('classLesson.day', '<=', addDays(today, limits.offlineDays))
    .$if(!seesAll, (lessons) => lessons.where(TEACHER_ID, '=', caller.id))
    .orderBy('classLesson.day')
    .orderBy('classLesson.beginTime')
    .orderBy('classroomName')
    .orderBy('classLesson.id')
    .execute();
  const lessons = [];
  for (const row of rows) {
    const lesson = await requireCalledLesson(db, row.id);
    const everyone = await seatsOf(db, lesson);
    const visible = new Set((await visibleStudents(context, everyone)).map(({ id }) => id));
    const seats = everyone.filter(({ studentId }) => visible.has(studentId));
    const arrivals = await findRows(db, 'arrival', { classLessonId: row.id });
    const isCallers = callsAny || (callsOwn && lesson.teacherId === caller.id);
    const paying = can(caller, 'checkIn:add') ? await payingFor(db, lesson, seats) : undefined;
    lessons.push({
      ...withClock(row),
      day: lesson.day,
      isCalled: lesson.rollCallId !== null,
      mayCall: isCallers && seats.length === everyone.length,
      trials: paying ? await trialsAt(context, lesson) : [],
      seats: seats.map((seat) => ({
        ...attendeeOf(lesson, seat, arrivals, now),
        ...leftOf(paying?.get(seat)?.held ?? [], lesson),
        ...(!paying && { callNote: null, collector: null }),
        studentId: seat.studentId,
        mark: knownMarkOf(seat),
      })),
    });
  }
  return lessons;
}

async function pricesOf(context: Context, campusId: string): Promise<Copy['prices']> {
  if (!can(context.caller, 'charge:add')) return { classes: [], packs: [], payAccounts: [] };
  const classes = await classView(context)
    .where('class.campusId', '=', campusId)
    .where('class.endDate', '>=', context.today)
    .orderBy('class.pinyin')
    .execute();
  const holds = await context.db
    .selectFrom('heldPlace')
    .innerJoin('student', 'student.id', 'heldPlace.studentId')
    .select(['classId', 'studentId'])
    .where('heldPlace.campusId', '=', campusId)
    .where('lastDay', '>=', context.today)
    .orderBy('heldPlace.id')
    .execute();
  return {
    classes: classes.map((one) => ({
      id: one.id,
      name: one.className,
      price: one.lessonPrice,
      freePlaces: openPlacesOf(one),
      holderIds: holds.filter(({ classId }) => classId === one.id).map((hold) => hold.studentId),
    })),
    packs: (await productsOnSale(context, campusId)).filter(({ kind }) => kind === 'pack'),
    payAccounts: await usableAccounts(context, campusId),
  };
}

export async function copyOf(_input: object, context: Context): Promise<Copy> {
  const { db, caller, epochMs } = context;
  const schoolId = await campusFor(context, undefined, undefined);
  const lessons = await lessonsOf(context, schoolId);
  const onRolls = lessons.flatMap(({ seats }) => seats.map(({ studentId }) => studentId));
  return {
    epochMs,
    schoolId,
    schoolName: (await departmentOf(db, schoolId)).name,
    allowed: (Object.keys(deedRights) as DeedKind[]).filter((kind) =>
      hasAccess(caller, deedRights[kind]),
    ),
    lessons,
    children: await childrenOf(context, schoolId, [...new Set(onRolls)]),
    prices: await pricesOf(context, schoolId),
  };
}
