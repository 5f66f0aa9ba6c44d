import type { study } from '@shared/contract/study';
import { redeem } from '../course-codes/redeem';
import type { Handlers } from '../http/handler';
import { openCourses } from './open-courses';

export const studyHandlers: Handlers<typeof study> = {
  redeem,
  home: async (_input, context) => ({ ...context.student, courses: await openCourses(context) }),
};
