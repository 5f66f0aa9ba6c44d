import { dayIn } from '@shared/platform';
import { openPlacesOf, overlapping } from '@shared/teaching';
import { everyCampus, findRow, foresee, type Context, type Foreseen } from '@server/platform';
import { requireStudent } from '@server/students';
import { cutOffOf } from '../attendance/coverage';
import { dueLessonsOf } from '../attendance/due-lessons';
import { foreseeCrowding } from '../bookings/places';
import type { ClassRow } from '../classes/view';
import { lessonsOf } from '../scheduling/lessons';
import { heldPlaces } from './held-places';

interface Joining {
  target: ClassRow;
  studentIds: readonly string[];
  /** In a change of class, the one that is given up. */
  leavingId?: string;
}

/** Those who have waited longer, and for whom no place would be left. */
async function passedOver(context: Context, { target, ...joining }: Joining): Promise<Foreseen> {
  const held = await heldPlaces(context, target.id).select('studentId').execute();
  const studentIds = joining.studentIds.filter((id) =>
    held.every(({ studentId }) => studentId !== id),
  );
  const queue = await context.db
    .selectFrom('waiting')
    .leftJoin('student', 'student.id', 'waiting.studentId')
    .select(['waiting.studentId', 'waiting.createTime', 'student.name'])
    .where('waiting.classId', '=', target.id)
    .orderBy('waiting.id')
    .execute();
  const free = openPlacesOf(target);
  const passed = queue
    .slice(0, free)
    .filter(({ studentId }) => !studentIds.includes(studentId))
    .slice(free - studentIds.length);
  return {
    title: `“${target.className}”有人候补在先，报名后就轮不到他们了`,
    advice: '请先问候补的家长还要不要这个名额。',
    affected: passed.map(({ studentId: id, name, createTime }) => ({
      text: `${name ?? '一名学员'}：${dayIn(createTime)} 起候补`,
      link: name ? { to: 'student', id } : undefined,
    })),
  };
}

async function doubleBookings(context: Context, joining: Joining): Promise<Foreseen> {
  const { db, now } = context;
  const { target, studentIds, leavingId } = joining;
  const toCome = (await lessonsOf(db, target.id)).filter((lesson) => cutOffOf(lesson) >= now);
  const affected: Foreseen['affected'] = [];
  for (const studentId of toCome.length > 0 ? studentIds : []) {
    const own = (await dueLessonsOf(everyCampus(db), studentId)).filter(
      ({ mark, ownClassId }) => mark !== 'leave' && ownClassId !== leavingId,
    );
    const others = overlapping(toCome, own).map(([, other]) => other);
    for (const first of new Set(others)) {
      const ofClass = others.filter(({ clazzId }) => clazzId === first.clazzId);
      if (ofClass[0] !== first) continue;
      const { name } = await requireStudent(db, studentId);
      // What a child studies at another campus is that campus's to know.
      const inReach = await findRow(db, 'class', { id: first.clazzId }, ['id', 'name']);
      affected.push({
        text: `${name}：${inReach?.name ?? `${first.schoolName}的其他班级`}，${first.startDate} ${first.beginTime}–${first.endTime} 起 ${ofClass.length} 节`,
        link: inReach && { to: 'class', id: inReach.id },
      });
    }
  }
  return { title: `“${target.className}”与学员已有的课时间冲突`, affected };
}

/** To be called before the places are taken, with all who join together. */
export async function foreseeJoining(context: Context, joining: Joining): Promise<void> {
  await foreseeCrowding(context, joining.target.id, { joinerIds: joining.studentIds });
  return foresee(context, async () => [
    await doubleBookings(context, joining),
    await passedOver(context, joining),
  ]);
}
