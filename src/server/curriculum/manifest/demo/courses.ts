import { courses, type Course } from '@shared/curriculum';
import type { Stage } from '@server/platform';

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

declare module '@server/platform' {
  interface Stage {
    courses: Course[];
  }
}

export async function addCourses(stage: Stage): Promise<void> {
  stage.courses = [];
  for (const course of COURSES) stage.courses.push(await stage.admin(courses.add, course));
  // Each subject has two courses, of which the first leads to the second.
  for (const [at, { id }] of stage.courses.entries())
    if (at % 2 === 0)
      await stage.admin(courses.edit, { id, nextCourseId: stage.courses[at + 1]?.id });
}
