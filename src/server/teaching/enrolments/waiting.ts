import { openPlacesOf, type waiting } from '@shared/teaching';
import { deleteRecords, insertRecord, Refusal, requireRow, type Handlers } from '@server/platform';
import { refuseIfArchived, requireStudent } from '@server/students';
import { requireClass } from '../classes/view';
import { heldPlaces } from './held-places';
import { hasPlace, requireOpen } from './places';

const WAITING = { table: 'waiting', label: '候补记录' } as const;

/** A freed place is not held for the queue: the desk asks each family, and enrolling ends their wait. */
export const waitingHandlers = {
  async list({ classId }, context) {
    await requireClass(context, classId);
    return context.db
      .selectFrom('waiting')
      .innerJoin('student', 'student.id', 'waiting.studentId')
      .select([
        'waiting.id',
        'waiting.createTime',
        'waiting.remark',
        'studentId',
        'student.name as studentName',
        'phone',
      ])
      .where('classId', '=', classId)
      .orderBy('waiting.id')
      .execute();
  },

  async add({ classId, studentId, remark }, context) {
    const { db } = context;
    const target = await requireClass(context, classId);
    requireOpen(target);
    await requireStudent(db, studentId);
    await refuseIfArchived(context.unruled, studentId);
    if (await hasPlace(db, classId, studentId)) throw Refusal.at('studentId', '该学员已在这个班级');
    if (
      await heldPlaces(context, classId)
        .select('id')
        .where('studentId', '=', studentId)
        .executeTakeFirst()
    )
      throw Refusal.at('studentId', '这个班为该学员保留着名额，请直接报名');
    const queue = await db
      .selectFrom('waiting')
      .select('studentId')
      .where('classId', '=', classId)
      .execute();
    if (queue.some((waiter) => waiter.studentId === studentId))
      throw Refusal.at('studentId', '该学员已在候补名单里');
    if (openPlacesOf(target) > queue.length) throw new Refusal('这个班还有名额，请直接报名');
    return {
      id: await insertRecord(context, 'waiting', {
        campusId: target.schoolId,
        classId,
        studentId,
        remark,
      }),
    };
  },

  async remove({ id }, context) {
    const all = context.db.selectFrom('waiting').selectAll();
    const waiter = await requireRow(context.db, all, id, WAITING.label);
    await requireClass(context, waiter.classId);
    await requireStudent(context.db, waiter.studentId);
    return deleteRecords(context, WAITING, [id]);
  },
} satisfies Handlers<typeof waiting>;
