import type { classTeachers } from '@shared/teaching';
import { campusFor, nameMatches, Refusal, staffFor, type Handlers } from '@server/platform';
import { pageFrom } from '../scheduling/page-from';
import { updateClass } from '../scheduling/writes';
import { classView, requireClass } from './view';

export const classTeacherHandlers: Handlers<typeof classTeachers> = {
  async assign({ id, classTeacherId }, context) {
    const { schoolId } = await requireClass(context, id);
    const member = await staffFor(context.db, schoolId, 'classTeacher')
      .select('account.id')
      .where('account.id', '=', classTeacherId)
      .executeTakeFirst();
    if (!member) throw Refusal.at('classTeacherId', '该校区没有这位教务老师');
    return updateClass(context, id, { classTeacherId });
  },

  /** Counts the classes that run on any day of the range. Those with none are listed too. */
  async loads(input, context) {
    const { startDate, endDate } = input;
    if (startDate && endDate && endDate < startDate) {
      throw Refusal.at('endDate', '结束日期不能早于开始日期');
    }
    const campusId = await campusFor(context, input.schoolId, undefined);
    const staff = await staffFor(context.db, campusId, 'classTeacher')
      .select(['account.id', 'account.realname as classTeacherName'])
      .where(nameMatches('account.realname', input.classTeacherName))
      .orderBy('account.pinyin')
      .orderBy('account.id')
      .execute();
    let running = classView(context).where('class.campusId', '=', campusId).orderBy('class.pinyin');
    if (startDate) running = running.where('class.endDate', '>=', startDate);
    if (endDate) running = running.where('class.startDate', '<=', endDate);
    const classes = await running.execute();

    const loads = staff.map((member) => {
      const own = classes.filter(({ classTeacherId }) => classTeacherId === member.id);
      const className = own.map((taught) => taught.className).join('、');
      const studentNumber = own.reduce((total, taught) => total + taught.studentNumber, 0);
      return {
        ...member,
        className,
        classNumber: own.length,
        studentNumber,
        classNames: className,
        classCount: own.length,
        studentCount: studentNumber,
      };
    });
    return pageFrom(loads, input);
  },
};
