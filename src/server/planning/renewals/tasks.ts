import { openPlacesOf } from '@shared/teaching';
import { rowsWith, type Context } from '@server/platform';
import { classView } from '@server/teaching';
import { atCampus, type RenewalWork } from '@server/overview';
import { awaitsDesk, duesOf, pairView } from './standings';

export async function countRenewalWork(
  context: Context,
  campusId?: string | null,
): Promise<RenewalWork> {
  const { db, today } = context;
  const answered = await pairView(db)
    .where('class.id', 'in', rowsWith(db, 'renewal', { isFromFamily: 1 }).select('classId'))
    .where('class.endDate', '>=', today)
    .where(atCampus('class', campusId))
    .execute();
  const awaited = await classView(context)
    .where('class.id', 'in', db.selectFrom('waiting').select('classId'))
    .where('class.id', 'in', db.selectFrom('nextClass').select('classId'))
    .where('class.endDate', '>=', today)
    .where(atCampus('class', campusId))
    .execute();
  const dues = answered.length > 0 ? await duesOf(context, answered) : [];
  return {
    renewalAnswers: dues.filter((due) => awaitsDesk(due, today)).length,
    classesToFill: awaited.filter((one) => openPlacesOf(one) > 0).length,
  };
}
