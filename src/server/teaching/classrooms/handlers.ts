import type { z } from '@shared/platform';
import type { ClassroomFields, classrooms } from '@shared/teaching';
import {
  campusFor,
  isTaken,
  nameMatches,
  recordHandlers,
  Refusal,
  rowsWith,
  titleKeys,
  type Context,
  type Handlers,
  type Keyword,
} from '@server/platform';
import { classView } from '../classes/view';
import { roomsAt } from '../scheduling/resources';
import { carrySeats } from '../seats/carry';
import { requireLayout } from '../seats/view';

/** A room cannot leave its classes' campus, nor shrink below a class that still meets in it. */
async function requireClassesFit(
  { unruled, today }: Context,
  room: { id: string; campusId: string; capacity: number },
): Promise<void> {
  const based = await rowsWith(unruled, 'class', { classroomId: room.id })
    .select(['name', 'campusId', 'capacity', 'endDate'])
    .execute();
  const visiting = await unruled
    .selectFrom('classLesson')
    .innerJoin('class', 'class.id', 'classLesson.classId')
    .select(['class.name', 'class.campusId', 'class.capacity'])
    .select((eb) => eb.fn.max('classLesson.day').as('endDate'))
    .where('classLesson.classroomId', '=', room.id)
    .groupBy('class.id')
    .execute();
  const classes = [...based, ...visiting];
  if (classes.some(({ campusId }) => campusId !== room.campusId)) {
    throw Refusal.at('schoolId', '已有班级使用该教室，不能更改校区');
  }
  const tooLarge = classes.find((held) => held.endDate >= today && held.capacity > room.capacity);
  if (tooLarge) {
    throw Refusal.at('capacity', `不能少于“${tooLarge.name}”的满班人数 ${tooLarge.capacity}`);
  }
}

const records = recordHandlers({
  table: 'classroom',
  label: '教室',
  whenInUse: '有班级使用的教室不能删除',
  sortKeys: { name: 'pinyin' },

  view: ({ db }: Context, search?: { keyword?: Keyword }) =>
    db
      .selectFrom('classroom')
      .innerJoin('department', 'department.id', 'classroom.campusId')
      .leftJoin('seatLayout', 'seatLayout.id', 'classroom.seatLayoutId')
      .selectAll('classroom')
      .select(['classroom.campusId as schoolId', 'department.name as schoolName'])
      .select(['seatLayoutId as seatTemplateId', 'seatLayout.name as seatTemplateName'])
      .where(nameMatches('classroom.name', search?.keyword)),

  async toColumns(fields: z.output<typeof ClassroomFields>, context, previous) {
    const { name, capacity, remark, seatTemplateId: seatLayoutId } = fields;
    const campusId = await campusFor(context, fields.schoolId, previous?.schoolId);
    if (await isTaken(context.db, 'classroom', { campusId, name }, previous))
      throw Refusal.at('name', '该校区已有同名教室');
    if (previous) await requireClassesFit(context, { id: previous.id, campusId, capacity });
    const layout =
      seatLayoutId && (await requireLayout(context.db, seatLayoutId, 'seatTemplateId'));
    if (layout && layout.schoolId !== campusId)
      throw Refusal.at('seatTemplateId', '该校区没有这个座位布局');
    return { campusId, name, ...titleKeys(name), capacity, remark, seatLayoutId };
  },
});

export const classroomHandlers = {
  ...records,

  async edit(input, context) {
    const { seatTemplateId } = await records.get(input, context);
    const edited = await records.edit(input, context);
    const based = await classView({ ...context, db: context.unruled })
      .where('class.classroomId', '=', edited.id)
      .where('class.endDate', '>=', context.today)
      .orderBy('class.id')
      .execute();
    for (const target of based) await carrySeats(context, { ...target, seatTemplateId }, target);
    return edited;
  },

  options: ({ schoolId }, { db, caller }) => roomsAt(db, schoolId ?? caller.campusId ?? ''),
} satisfies Handlers<typeof classrooms>;
