import type { z } from '@shared/platform';
import { ONE_UNIT, type ClassFields } from '@shared/teaching';
import {
  campusFor,
  foresee,
  hasRow,
  Refusal,
  rowsWith,
  staffFor,
  titleKeys,
  type Columns,
  type Context,
  type Db,
} from '@server/platform';
import { requireCourse } from '@server/curriculum';
import { columnsFromLessons } from './lessons';
import type { ClassRow } from './view';

type Fields = z.output<typeof ClassFields>;

export async function classColumns(
  fields: Fields,
  context: Context,
  previous?: ClassRow,
): Promise<Columns<'class'>> {
  const { db } = context;
  const campusId = await campusFor(context, fields.schoolId, previous?.schoolId);
  const course = await requireCourse(context, fields.courseId);
  if (course.isOneToOne) throw Refusal.at('courseId', '一对一的课程不用开班，请到“一对一”里约课');

  checkTimes(fields);
  if (previous) await checkAgainstEnrolments(db, fields, campusId, previous);
  await checkClassroom(db, fields, campusId);
  await checkStaff(db, fields, campusId, previous);
  if (fields.className !== previous?.className) await foreseeTwins(context, fields, campusId);
  const lessonCount = fields.lessonCount ?? course.lessonCount;
  const edited = { ...fields, schoolId: campusId, lessonCount };

  return {
    campusId,
    courseId: course.id,
    classroomId: fields.classroomId,
    teacherId: fields.teacherId,
    assistantId: fields.assistantId,
    classTeacherId: fields.classTeacherId,
    name: fields.className,
    ...titleKeys(fields.className),
    capacity: fields.capacity,
    lessonPrice: fields.lessonPrice ?? course.lessonPrice,
    lessonCount,
    unitsPerLesson: fields.unitsPerLesson ?? ONE_UNIT,
    isOneToOne: 0,
    startDate: fields.startClassTime,
    endDate: fields.startClassEndTime,
    weekdays:
      fields.goCourseWeekTime && [...new Set(fields.goCourseWeekTime.split(','))].toSorted().join(),
    beginTime: fields.goCourseBeginTime,
    endTime: fields.goCourseEndTime,
    unlockEveryDays: fields.unlockLessonLimitDay,
    unlockLessons: fields.unlockLessonLimitQuantity,
    ...(previous && (await columnsFromLessons(context, edited, previous))),
  };
}

/** Two desks may each open, or copy, the same class. */
function foreseeTwins(context: Context, fields: Fields, campusId: string): Promise<void> {
  const twins = context.db
    .selectFrom('class')
    .select(['id', 'name', 'startDate'])
    .where('campusId', '=', campusId)
    .where('name', '=', fields.className)
    .where('startDate', '<=', fields.startClassEndTime)
    .where('endDate', '>=', fields.startClassTime)
    .orderBy('id');
  return foresee(context, async () => ({
    title: '这个校区同期已有同名的班级',
    advice: '可能同事已经建好了。确实要再开一个，最好返回换个名称。',
    affected: (await twins.execute()).map(({ id, name, startDate }) => ({
      text: `${name}，${startDate} 开课`,
      link: { to: 'class', id },
    })),
  }));
}

function checkTimes(fields: Fields): void {
  const { goCourseBeginTime: begin, goCourseEndTime: end } = fields;
  if (fields.startClassEndTime < fields.startClassTime) {
    throw Refusal.at('startClassEndTime', '结课日期不能早于开课日期');
  }
  if (begin && !end) throw Refusal.at('goCourseEndTime', '请输入下课时间!');
  if (end && !begin) throw Refusal.at('goCourseBeginTime', '请输入上课时间!');
  if (begin && end && end <= begin) throw Refusal.at('goCourseEndTime', '下课时间须晚于上课时间');
  if (Boolean(fields.unlockLessonLimitDay) !== Boolean(fields.unlockLessonLimitQuantity)) {
    throw Refusal.at('unlockLessonLimitQuantity', '解锁间隔天数和每次解锁课节数须一起填写');
  }
}

async function checkAgainstEnrolments(
  db: Db,
  fields: Fields,
  campusId: string,
  previous: ClassRow,
): Promise<void> {
  if (fields.capacity < previous.studentNumber) {
    throw Refusal.at('capacity', `满班人数不能少于已报名的 ${previous.studentNumber} 人`);
  }
  if (fields.capacity < Math.min(previous.capacity, previous.studentNumber + previous.heldNumber)) {
    const counts = `已报名 ${previous.studentNumber} 人，另为老学员保留着 ${previous.heldNumber} 个名额`;
    throw Refusal.at('capacity', `${counts}。请先到“续班”里释放名额`);
  }
  if (campusId === previous.schoolId && fields.courseId === previous.courseId) return;
  if (campusId !== previous.schoolId && (await hasRow(db, 'heldPlace', { classId: previous.id })))
    throw Refusal.at('schoolId', '这个班为老学员保留过名额，不能再更改校区');
  if (await hasRow(db, 'enrolment', { classId: previous.id })) {
    const field = campusId === previous.schoolId ? 'courseId' : 'schoolId';
    throw Refusal.at(field, '已有学员报名，不能再更改校区或课程');
  }
}

async function checkClassroom(db: Db, fields: Fields, campusId: string): Promise<void> {
  if (!fields.classroomId) return;
  const room = await rowsWith(db, 'classroom', { id: fields.classroomId, campusId })
    .select(['name', 'capacity'])
    .executeTakeFirst();
  if (!room) throw Refusal.at('classroomId', '该校区没有这间教室');
  if (fields.capacity > room.capacity) {
    throw Refusal.at('capacity', `“${room.name}”最多容纳 ${room.capacity} 人`);
  }
}

async function checkStaff(
  db: Db,
  fields: Fields,
  campusId: string,
  previous?: ClassRow,
): Promise<void> {
  for (const [duty, label] of [
    ['teacher', '任课教师'],
    ['assistant', '助教'],
    ['classTeacher', '教务老师'],
  ] as const) {
    const field = `${duty}Id` as const;
    const userId = fields[field];
    // Someone who has since changed post stays on the classes they had.
    const isKept = userId === previous?.[field] && campusId === previous?.schoolId;
    if (!userId || isKept) continue;
    const member = await staffFor(db, campusId, duty)
      .select('id')
      .where('id', '=', userId)
      .executeTakeFirst();
    if (!member) throw Refusal.at(field, `该校区没有这位${label}`);
  }
}
