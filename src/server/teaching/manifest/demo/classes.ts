import { addDays, weekdayOf } from '@shared/platform';
import { classrooms, teachingCalls, type Class } from '@shared/teaching';
import type { DemoCampus, Stage } from '@server/platform';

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

declare module '@server/platform' {
  interface Stage {
    classes: Class[];
  }
}

export async function addClasses(stage: Stage): Promise<void> {
  stage.classes = [];
  for (const campus of stage.campuses) stage.classes.push(...(await addClassesAt(campus, stage)));
}

async function addClassesAt(
  campus: DemoCampus,
  { admin, courses, today }: Stage,
): Promise<Class[]> {
  const { id: schoolId, teacherIds, classTeacherId } = campus;
  const rooms = [];
  for (const room of ROOMS) rooms.push(await admin(classrooms.add, { ...room, schoolId }));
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
        await admin(teachingCalls.classes.add, {
          className: `${course.title}${term.name}班`,
          courseId: course.id,
          schoolId,
          classroomId: rooms[subject]?.id,
          teacherId: teacherIds[subject],
          classTeacherId,
          capacity: 20,
          unitsPerLesson: subject === 1 ? 1.5 : 2,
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
