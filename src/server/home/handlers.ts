import type { home } from '@shared/contract/home';
import { can } from '../access/caller';
import { countOf, filtered } from '../db/paginate';
import type { Handlers } from '../http/handler';
import { takings } from '../receipts/takings';
import { studentView } from '../students/view';
import { trendsOf } from './trends';
import { workOf } from './work';

export const homeHandlers: Handlers<typeof home> = {
  work: workOf,
  trends: trendsOf,

  async summary({ schoolId }, { db, caller, today }) {
    const students = filtered(db, studentView(db, { schoolId }), []);
    let openClasses = db.selectFrom('class').where('endDate', '>=', today);
    let taken = takings(db).where('businessDay', '=', today);
    if (schoolId) {
      openClasses = openClasses.where('campusId', '=', schoolId);
      taken = taken.where('campusId', '=', schoolId);
    }
    return {
      today,
      courseCount: can(caller, 'course:list') ? await countOf(db.selectFrom('course')) : null,
      studentCount: can(caller, 'student:list') ? await countOf(students) : null,
      openClassCount: can(caller, 'clazz:list') ? await countOf(openClasses) : null,
      takenToday: can(caller, 'charge:list') ? await taken.execute() : null,
    };
  },
};
