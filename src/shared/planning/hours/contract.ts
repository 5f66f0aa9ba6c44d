import { command, optional, query, reference, z } from '@shared/platform';
import { Openings } from './openings';

export const StoredOpenings = z.array(
  z.object({ weekday: z.int(), from: z.string(), to: z.string() }),
);

const schoolId = optional(reference('校区'));

export const campusHours = {
  get: query('/edu/campusHours/queryBySchoolId', {
    summary: '校区的开放时间',
    access: 'clazz:list',
    input: z.object({ schoolId }),
    output: z.object({ openings: StoredOpenings }),
    reads: ['hours'],
  }),
  save: command('/edu/campusHours/save', {
    summary: '设置校区的开放时间',
    access: 'holiday:edit',
    input: z.object({ schoolId, openings: Openings.min(1, '请至少填一个时段') }),
    writes: ['hours'],
    done: '开放时间已保存',
  }),
};

export const teacherHours = {
  list: query('/edu/teacherHours/list', {
    summary: '教师的可上课时间',
    access: 'teacherTime:list',
    input: z.object({ schoolId }),
    output: z.array(
      z.object({
        id: z.string().describe("The teacher's"),
        teacherName: z.string(),
        openings: StoredOpenings.describe('Empty if any hour will do'),
      }),
    ),
    reads: ['hours', 'user'],
  }),
  save: command('/edu/teacherHours/save', {
    summary: '设置教师的可上课时间',
    access: 'teacherTime:edit',
    input: z.object({ teacherId: reference('教师'), openings: Openings }),
    writes: ['hours'],
    done: '可上课时间已保存',
  }),
};
