import { limits } from '@shared/platform';
import { isFor } from '@shared/money';
import type { enrolments } from '@shared/desk';
import {
  can,
  filtered,
  mapPage,
  paginate,
  Refusal,
  type Context,
  type Handlers,
  type Parsed,
  type View,
} from '@server/platform';
import { requireStudent, studentSortKeys, studentView, type StudentRow } from '@server/students';
import {
  classSortKeys,
  classView,
  currentSuspensions,
  foreseeJoining,
  places,
  requireClass,
  requireOpen,
  requireRoom,
  seatNamesIn,
  takePlace,
} from '@server/teaching';
import { asUsable, entitlementsOf, feesByStudent, isCurrent } from '@server/money';
import { signUp } from './sign-up';

function candidateView(
  { db, caller }: Context,
  input: Parsed<typeof enrolments.candidates>,
): View<StudentRow> {
  const members = places(db).select('studentId').where('classId', '=', input.classId);
  return studentView(db, input, caller).where('student.id', 'not in', members);
}

export const enrolmentHandlers: Handlers<typeof enrolments> = {
  signUp,

  async signUpWithoutSeat({ studentIds, classId }, context) {
    const target = await requireClass(context, classId);
    requireOpen(target);
    const member = await places(context.db)
      .innerJoin('student', 'student.id', 'enrolment.studentId')
      .select('student.name')
      .where('classId', '=', classId)
      .where('studentId', 'in', studentIds)
      .executeTakeFirst();
    if (member) throw new Refusal(`${member.name}已在这个班级`);
    await requireRoom(context, target, studentIds);
    await foreseeJoining(context, { target, studentIds });

    for (const studentId of studentIds) {
      await requireStudent(context.db, studentId);
      await takePlace(context, target, studentId);
    }
    return { count: studentIds.length };
  },

  async roster({ classId }, context) {
    const { db, caller, today } = context;
    const target = await requireClass(context, classId);
    const seatNames = await seatNamesIn(context, target);
    const students = await studentView(db)
      .innerJoin('enrolment', 'enrolment.studentId', 'student.id')
      .select('enrolment.createTime as enrolTime')
      .where('enrolment.classId', '=', classId)
      .where('enrolment.leaveTime', 'is', null)
      .orderBy('student.pinyin')
      .orderBy('student.id')
      .execute();
    const suspended = await currentSuspensions(context, 'classId', classId);
    const members = students.map((student) => ({
      ...student,
      seatName: seatNames.get(student.id) ?? null,
      suspension: suspended.find(({ studentId }) => studentId === student.id) ?? null,
    }));
    if (!can(caller, 'student:charge')) return members;
    const feesOf = await feesByStudent(context.unruled, classId);
    const held = await entitlementsOf(
      db,
      members.map(({ id }) => id),
      null,
    );
    const place = { classId, courseId: target.courseId, campusId: target.schoolId };
    return members.map((member) => {
      const packs = held
        .filter(
          (charge) => isCurrent(charge, today) && isFor(charge, { ...place, studentId: member.id }),
        )
        .map((charge) => asUsable(charge, today));
      return { ...member, fees: { ...feesOf(member.id), packs } };
    });
  },

  async classesOfStudent(input, context) {
    const { db } = context;
    await requireStudent(db, input.studentId);
    const joined = places(db).select('classId').where('studentId', '=', input.studentId);
    const view = classView(context).where('class.id', 'in', joined);
    const suspended = await currentSuspensions(context, 'studentId', input.studentId);
    return mapPage(await paginate(db, view, input, classSortKeys), (row) => ({
      ...row,
      residueStudentNumber: row.studentNumber,
      coursePlannedSpeed: `${row.heldLessonCount}/${row.lessonCount}`,
      suspension: suspended.find(({ clazzId }) => clazzId === row.id) ?? null,
    }));
  },

  async candidates(input, context) {
    await requireClass(context, input.classId);
    return paginate(context.db, candidateView(context, input), input, studentSortKeys);
  },

  async candidateIds(input, context) {
    await requireClass(context, input.classId);
    const rows = await filtered(context.db, candidateView(context, input), input.conditions)
      .select('id')
      .limit(limits.pageSize + 1)
      .execute();
    if (rows.length > limits.pageSize) {
      throw new Refusal(`一次最多全选 ${limits.pageSize} 名学员，请先缩小搜索范围`);
    }
    return rows.map(({ id }) => id);
  },
};
