import type { privacy } from '@shared/students';
import { can, type Handlers } from '@server/platform';
import { requireStudent } from '../records/view';

export const privacyHandlers: Handlers<typeof privacy> = {
  async reveal({ studentId }, { db, caller, changes }) {
    const student = await requireStudent(db, studentId);
    // A class list shows only the first number, so that is all there is to unmask.
    const seesFamily = can(caller, 'student:list');
    changes.push({
      table: 'student',
      id: student.id,
      campusId: student.schoolId,
      before: null,
      after: { name: student.name, revealed: seesFamily ? '联系电话和父母电话' : '联系电话' },
    });
    return seesFamily ? student : { phone: student.phone, fatherPhone: null, motherPhone: null };
  },
};
