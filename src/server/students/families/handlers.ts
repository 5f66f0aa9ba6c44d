import type { families } from '@shared/students';
import { Refusal, type Handlers } from '@server/platform';
import { requireStudent, studentView } from '../records/view';
import { familyOf } from './members';
import { joinFamilies, keepApart, leaveFamily, logMove, requireMember } from './regroup';
import { homeOf, idsOf } from './store';
import { suggestionsFor } from './suggestions';

export const familyHandlers: Handlers<typeof families> = {
  async ofStudent({ studentId }, context) {
    const { db } = context;
    await requireStudent(db, studentId);
    const home = await homeOf(db, studentId);
    const children = await studentView(db)
      .where('student.id', 'in', idsOf(home))
      .orderBy('student.id')
      .execute();
    return {
      children,
      guardians: home.guardians.map((guardian) => ({
        ...guardian,
        contactOf: children.flatMap(({ name, phone }) => (phone === guardian.phone ? name : [])),
      })),
      suggestions: await suggestionsFor(context, home),
    };
  },

  async join({ studentId, siblingId }, context) {
    const student = await requireMember(context.db, studentId);
    await joinFamilies(context, student, await requireMember(context.db, siblingId, 'siblingId'));
  },

  async leave({ studentId }, context) {
    await leaveFamily(context, await requireMember(context.db, studentId));
  },

  async dismiss({ studentId, siblingId }, context) {
    const { db } = context;
    const student = await requireMember(db, studentId);
    await requireMember(db, siblingId, 'siblingId');
    if ((await familyOf(db, studentId)).includes(siblingId))
      throw Refusal.at('siblingId', '他们已经是一家了，要分开请用“移出”');
    await keepApart(db, studentId, [siblingId]);
    logMove(context, student, '确认与同电话的学员不是一家');
  },
};
