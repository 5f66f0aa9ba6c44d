import { relations, type privacy } from '@shared/students';
import { authorise, can, Refusal, type Handlers } from '@server/platform';
import { requireGuardian } from '../families/guardians';
import { idsOf } from '../families/store';
import { requireStudent } from '../records/view';

export const privacyHandlers: Handlers<typeof privacy> = {
  async reveal({ studentId, guardianId }, { db, caller, changes }) {
    const student = await requireStudent(db, studentId);
    // A class list shows only the first number, so that is all there is to unmask.
    const seesFamily = can(caller, 'student:list');
    if (guardianId) authorise(caller, 'student:list');
    const found = guardianId ? await requireGuardian(db, guardianId) : undefined;
    if (found && !idsOf(found.home).includes(studentId)) throw Refusal.missing('家长');
    const ofRecord = seesFamily ? '联系电话和父母电话' : '联系电话';
    const revealed = found ? `家长（${relations[found.guardian.relation]}）的电话` : ofRecord;
    changes.push({
      table: 'student',
      id: student.id,
      campusId: student.schoolId,
      before: null,
      after: { name: student.name, revealed },
    });
    if (seesFamily && !found) return student;
    return {
      phone: (found?.guardian ?? student).phone ?? '',
      fatherPhone: null,
      motherPhone: null,
    };
  },
};
