// A place in a class's queue, and a seat in its room.
import { seatName, seats, waiting } from '@shared/teaching';
import type { Wishes } from '@shared/family';
import { findRow, Refusal, requireRow, type Query } from '@server/platform';
import {
  classView,
  places,
  seatHandlers,
  seatsIn,
  waitingHandlers,
  type ClassRow,
} from '@server/teaching';
import { campusesOf } from './bookings';
import type { Asking, Errand, Plan } from './errand';

const placesOf = ({ db, child }: Asking): Query<'enrolment', { classId: string }> =>
  places(db).select('classId').where('studentId', '=', child.id);

const running = (asking: Asking): Query<'class', ClassRow> =>
  classView(asking).where('class.endDate', '>=', asking.today).orderBy('class.id');

export const ownClasses = (asking: Asking): Query<'class', ClassRow> =>
  running(asking).where('class.id', 'in', placesOf(asking));

/** At the child's campuses, and any for which they wait already. */
export async function otherClasses(asking: Asking): Promise<ClassRow[]> {
  const { db, child } = asking;
  const campusIds = await campusesOf(asking);
  const awaited = db.selectFrom('waiting').select('classId').where('studentId', '=', child.id);
  const held = db
    .selectFrom('heldPlace')
    .select('classId')
    .where('studentId', '=', child.id)
    .where('lastDay', '>=', asking.today);
  return running(asking)
    .where('class.id', 'not in', placesOf(asking))
    .where('class.id', 'not in', held)
    .where((eb) => eb('class.campusId', 'in', campusIds).or('class.id', 'in', awaited))
    .execute();
}

async function planToWait(classId: string, asking: Asking): Promise<Plan> {
  const target = (await otherClasses(asking)).find(({ id }) => id === classId);
  if (!target) throw Refusal.missing('班级');
  const { schoolId: campusId, className: summary } = target;
  return { campusId, classId, summary, matter: `waiting:${classId}` };
}

export const joinWaiting: Errand<Wishes['joinWaiting']> = {
  access: waiting.add.access,
  service: 'familyWaiting',
  examine: async ({ classId }, asking) => ({
    ...(await planToWait(classId, asking)),
    effects: ['候补不收费。有了名额，前台按先后联系家长'],
  }),
  perform: ({ studentId, classId, note: remark }, context) =>
    waitingHandlers.add({ studentId, classId, remark }, context),
};

export const cancelWaiting: Errand<Wishes['cancelWaiting']> = {
  access: waiting.remove.access,
  service: 'familyWaiting',
  examine: async ({ classId }, asking) => ({
    ...(await planToWait(classId, asking)),
    effects: ['再候补要重新排队'],
  }),
  async perform({ studentId, classId }, context) {
    const waiter = await findRow(context.db, 'waiting', { studentId, classId }, ['id']);
    if (!waiter) throw new Refusal('已经不在这个班的候补名单里了');
    return waitingHandlers.remove(waiter, context);
  },
};

export const chooseSeat: Errand<Wishes['chooseSeat']> = {
  access: seats.choose.access,
  service: 'familySeat',

  async examine({ classId, seatId }, asking) {
    const target = await requireRow(asking.db, ownClasses(asking), classId, '班级');
    const all = await seatsIn(asking, target);
    const wanted = all.find(({ id }) => id === seatId);
    if (!wanted) throw new Refusal('教室里没有这个座位，请重新选座');
    const held = all.find(({ studentId }) => studentId === asking.child.id);
    if (held === wanted) throw new Refusal('孩子已经坐在这里了');
    return {
      campusId: target.schoolId,
      classId,
      matter: `seat:${classId}`,
      summary: `${target.className} ${seatName(wanted)}`,
      effects: [held !== undefined && `原来的${seatName(held)}会让出来`],
    };
  },

  perform: (wish, context) => seatHandlers.choose(wish, context),
};
