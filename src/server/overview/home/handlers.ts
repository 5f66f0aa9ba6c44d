import type { home } from '@shared/overview';
import { can, countOf, filtered, type Handlers } from '@server/platform';
import { studentView } from '@server/students';
import { takings } from '@server/money';
import { atCampus } from '../reports/scope';
import { trendsOf } from './trends';
import { workOf } from './work';

export const homeHandlers: Handlers<typeof home> = {
  work: workOf,
  trends: trendsOf,

  async summary({ schoolId }, { db, caller, today }) {
    const students = filtered(db, studentView(db, { schoolId }), []);
    const openClasses = db
      .selectFrom('class')
      .where('isOneToOne', '=', 0)
      .where('endDate', '>=', today)
      .where(atCampus('class', schoolId));
    const taken = takings(db).where('businessDay', '=', today).where(atCampus('posting', schoolId));
    return {
      today,
      courseCount: can(caller, 'course:list') ? await countOf(db.selectFrom('course')) : null,
      studentCount: can(caller, 'student:list') ? await countOf(students) : null,
      openClassCount: can(caller, 'clazz:list') ? await countOf(openClasses) : null,
      takenToday: can(caller, 'charge:list') ? await taken.execute() : null,
    };
  },
};
