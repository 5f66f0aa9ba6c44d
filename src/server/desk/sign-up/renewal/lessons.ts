import { sortBy } from 'es-toolkit';
import { ClassState, formatFen } from '@shared/platform';
import { openPlacesOf } from '@shared/teaching';
import type { Renewal } from '@shared/desk';
import { findRows, type Context } from '@server/platform';
import { classView, placeOf, places, requireClass, type ClassRow } from '@server/teaching';
import { proposeLessons, type ChargeRow } from '@server/money';
import { isPurchase, type Repeat } from './repeat';

const MOST_NEXT_CLASSES = 3;

/** Those that follow it by a rollover come first, whatever their course. */
async function classesAfter(
  context: Context,
  { id: sourceId, courseId, schoolId, startClassTime }: ClassRow,
  studentId: string,
): Promise<Renewal['nextClasses']> {
  const joined = places(context.db).select('classId').where('studentId', '=', studentId);
  const following = await findRows(context.db, 'nextClass', { sourceId }, ['classId']);
  const nextIds = ['', ...following.flatMap(({ classId }) => classId ?? [])];
  const holds = await findRows(context.db, 'heldPlace', { studentId });
  const isHeld = ({ id }: ClassRow): boolean =>
    holds.some(({ classId, lastDay }) => classId === id && lastDay >= context.today);
  const later = await classView(context)
    .where((eb) => eb('class.courseId', '=', courseId).or('class.id', 'in', nextIds))
    .where('class.campusId', '=', schoolId)
    .where('class.startDate', '>', startClassTime)
    .where('class.endDate', '>=', context.today)
    .where('class.id', 'not in', joined)
    .orderBy('class.startDate')
    .orderBy('class.id')
    .execute();
  return sortBy(later, [({ id }) => !nextIds.includes(id)])
    .filter((one) => openPlacesOf(one) > 0 || isHeld(one))
    .slice(0, MOST_NEXT_CLASSES);
}

/** As many lessons as last time, but none beyond the end of the class. */
export async function repeatLessons(
  context: Context,
  last: ChargeRow,
  classId: string,
): Promise<Repeat<'lessons' | 'nextClasses'>> {
  const { studentId } = last;
  const target = await requireClass(context, classId);
  const { className, lessonPrice, startClassEndTime: endDate } = target;
  if (target.classState === ClassState.finished)
    return {
      lessons: null,
      nextClasses: await classesAfter(context, target, studentId),
      differences: [`${className}已于 ${endDate} 结课，请另选班级`],
    };

  const { lessonNumber: needed, unpaidLessonNumber: unpaid } = await proposeLessons(
    { studentId, classId },
    context,
  );
  const wasBought = isPurchase(last);
  const lessonNumber = wasBought ? Math.min(last.size, needed) : needed;
  const chargeMode = wasBought ? last.chargeMode : target.chargeMode;
  const differences = [
    needed === 0 && `本班 ${endDate} 结课，已买的课够上到那时，不用再续`,
    needed > 0 && !wasBought && `没有可以照着续的购买记录，已按上到结课填了 ${needed} 节`,
    needed > 0 &&
      wasBought &&
      needed < last.size &&
      `本班 ${endDate} 结课，只需再买 ${needed} 节，上次是 ${last.size} 节`,
    last.origin === 'sale' &&
      lessonPrice !== last.lessonPrice &&
      `每节现在是 ${formatFen(lessonPrice)} 元，上次是 ${formatFen(last.lessonPrice)} 元`,
    unpaid > 0 && `有 ${unpaid} 节已上未缴，会先从这次买的课里扣`,
    !(await placeOf(context.db, classId, studentId)) && '学员现在不在这个班里，缴费后会占一个名额',
  ];
  return {
    lessons: { clazzId: classId, lessonNumber: lessonNumber || null, chargeMode },
    nextClasses: needed === 0 ? await classesAfter(context, target, studentId) : [],
    differences,
  };
}
