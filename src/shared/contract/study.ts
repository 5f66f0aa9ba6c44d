// The calls of the student's page. None takes a student's id: the link says whose they are.
import { z } from '../zod';
import { STUDY_PATH } from '../study-page';
import { TypedCode } from './course-codes';
import { command, NoInput, query } from './endpoint';

const access = 'studentLink';

export const study = {
  home: query(`${STUDY_PATH}home`, {
    summary: '学员的学习首页',
    access,
    input: NoInput,
    output: z.object({
      linkId: z.string(),
      name: z.string(),
      courses: z.array(z.object({ id: z.string(), title: z.string() })),
    }),
    opensMedia: true,
    reads: [],
  }),
  redeem: command(`${STUDY_PATH}redeem`, {
    summary: '学员兑换教材码',
    access,
    input: z.object({ code: TypedCode }),
    output: z.object({ courseId: z.string(), title: z.string() }),
    writes: ['courseCode'],
    done: '兑换成功',
  }),
};
