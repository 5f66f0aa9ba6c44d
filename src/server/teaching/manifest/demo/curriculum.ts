import { addDays, weekdayOf } from '@shared/platform';
import type { Course } from '@shared/curriculum';
import type { Class } from '@shared/teaching';
import { contract } from '@shared/boot';
import type { Actor } from '@server/platform';
import type { DemoCampus } from '@server/admin';

const COURSES = [
  { title: '创意美术', lessonPrice: 150, lessonCount: 12, bookName: '美术画材包', bookPrice: 120 },
  { title: '素描基础', lessonPrice: 160, lessonCount: 12, bookName: '素描工具套装', bookPrice: 85 },
  {
    title: '围棋启蒙',
    lessonPrice: 110,
    lessonCount: 12,
    bookName: '围棋入门练习册',
    bookPrice: 45,
  },
  { title: '围棋提高', lessonPrice: 140, lessonCount: 12, chargeMode: 1 },
  { title: '图形化编程', lessonPrice: 180, lessonCount: 12, includeOnLineType: 1 },
  { title: 'Python 入门', lessonPrice: 200, lessonCount: 10, chargeMode: 1, includeOnLineType: 2 },
];

const ROOMS = [
  { name: '101 画室', capacity: 24 },
  { name: '102 棋室', capacity: 24 },
  { name: '201 机房', capacity: 20 },
];

/** In weeks from today, so that each of the three states has classes however the holidays fall. */
const TERMS = [
  { name: '一期', startsInWeeks: -24 },
  { name: '二期', startsInWeeks: -6 },
  { name: '三期', startsInWeeks: 8 },
];

export async function addCourses(admin: Actor): Promise<Course[]> {
  const added = [];
  for (const course of COURSES) added.push(await admin(contract.courses.add, course));
  return added;
}

export async function addClasses(
  admin: Actor,
  campus: DemoCampus,
  courses: Course[],
  today: string,
): Promise<Class[]> {
  const { id: schoolId, teacherIds, classTeacherId } = campus;
  const rooms = [];
  for (const room of ROOMS) rooms.push(await admin(contract.classrooms.add, { ...room, schoolId }));
  // Teachers shared between campuses are at each on a different day.
  const weekday = 5 + campus.index;
  const [morning, afternoon] =
    weekday === 5
      ? [
          ['16:30', '18:00'],
          ['18:30', '20:00'],
        ]
      : [
          ['09:00', '10:30'],
          ['14:00', '15:30'],
        ];

  const added = [];
  for (const term of TERMS) {
    const startClassTime = addDays(today, term.startsInWeeks * 7 + weekday - weekdayOf(today));
    for (const [index, course] of courses.entries()) {
      // Each subject has two courses, which share a room and a teacher.
      const subject = Math.floor(index / 2);
      const [goCourseBeginTime, goCourseEndTime] = index % 2 === 0 ? morning : afternoon;
      added.push(
        await admin(contract.classes.add, {
          className: `${course.title}${term.name}班`,
          courseId: course.id,
          schoolId,
          classroomId: rooms[subject]?.id,
          teacherId: teacherIds[subject],
          classTeacherId,
          capacity: 20,
          startClassTime,
          startClassEndTime: addDays(startClassTime, (course.lessonCount - 1) * 7),
          goCourseWeekTime: String(weekday),
          goCourseBeginTime,
          goCourseEndTime,
          unlockLessonLimitDay: 7,
          unlockLessonLimitQuantity: 1,
        }),
      );
    }
  }
  return added;
}
