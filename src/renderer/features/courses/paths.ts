import { withQuery } from '../../app/paths';

export const coursePaths = {
  categoryList: '/edu/studentCourse/categoryList',
  timetableList: '/edu/courseTable/courseTableList',
  schedule: (courseId: string): string => withQuery('/scheduleCourse', { courseId }),
  lesson: (courseId: string, lessonId: string): string =>
    withQuery('/studentCourse/lessonDetail', { courseId, lessonId }),
};
