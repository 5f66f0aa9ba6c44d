import { addDays } from '@shared/platform';
import {
  categories,
  chapters,
  courses,
  lessons,
  timetables,
  type Course,
} from '@shared/curriculum';
import type { Actor, Stage } from '@server/platform';
import { SYLLABI } from './syllabi';

/** The templates stop short of the course's end, which leaves something to drag. */
const UNSCHEDULED = 2;

async function addSyllabus(
  admin: Actor,
  course: Course,
  categoryIds: Map<string, string>,
): Promise<void> {
  const { id: courseId, title, includeOnLineType } = course;
  const syllabus = SYLLABI[title];
  if (!syllabus) throw new Error(`The demo has no syllabus for ${title}`);
  const { category, brief } = syllabus;
  if (!categoryIds.has(category))
    categoryIds.set(
      category,
      (await admin(categories.add, { name: category, includeOnLineType })).id,
    );
  const outline = Object.entries(syllabus.chapters).map(([name, titles]) => ({
    name,
    titles: titles.split(' '),
  }));
  const items = outline.map(
    ({ name, titles }) => `<li><p><strong>${name}</strong>：${titles.join('、')}</p></li>`,
  );
  await admin(courses.edit, {
    id: courseId,
    studentCourseCategoryId: categoryIds.get(category),
    briefIntroduction: brief,
    intro: `<h3>学些什么</h3><ol>${items.join('')}</ol>`,
  });

  let sortNo = 0;
  for (const [at, { name, titles }] of outline.entries()) {
    const { id: chapterId } = await admin(chapters.add, { courseId, name, sortNo: at + 1 });
    for (const own of titles)
      await admin(lessons.add, { courseId, chapterId, title: own, sortNo: ++sortNo, petal: 5 });
  }
}

/** For one course: each campus's timetable follows its class that is under way, and the schedule the first. */
async function addTemplates({ admin, classes, today }: Stage): Promise<void> {
  const courseId = classes[0]?.courseId ?? '';
  const planned = (await admin(lessons.ofCourse, { courseId })).slice(0, -UNSCHEDULED);
  const underWay = classes.filter(
    (row) =>
      row.courseId === courseId && row.startClassTime <= today && today <= row.startClassEndTime,
  );
  for (const [at, { schoolId, startClassTime, goCourseBeginTime }] of underWay.entries()) {
    const { id: courseTableId } = await admin(timetables.add, {
      name: '二期课程表',
      courseId,
      schoolId,
    });
    const [startHour = '', startMinute = ''] = goCourseBeginTime?.split(':') ?? [];
    for (const [week, { id: lessonId }] of planned.entries()) {
      const placing = { lessonId, startDate: addDays(startClassTime, week * 7) };
      await admin(timetables.updateEvent, { ...placing, courseTableId, startHour, startMinute });
      if (at === 0) await admin(timetables.addCourseEvent, { ...placing, courseId });
    }
  }
}

export async function addCourseContent(stage: Stage): Promise<void> {
  const categoryIds = new Map<string, string>();
  for (const course of stage.courses) await addSyllabus(stage.admin, course, categoryIds);
  await addTemplates(stage);
}
