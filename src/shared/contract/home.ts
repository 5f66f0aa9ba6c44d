import { z } from '../zod';
import { query } from './endpoint';
import { Amount, optional, reference } from './fields';

export const home = {
  summary: query('/edu/home/summary', {
    summary: '首页概况',
    access: 'signedIn',
    input: z.object({ schoolId: optional(reference('校区')) }),
    // Each figure is null for a caller who may not see the records behind it.
    output: z.object({
      today: z.string(),
      courseCount: z.int().nullable(),
      studentCount: z.int().nullable(),
      openClassCount: z.int().nullable(),
      takenToday: z.array(z.object({ payMethod: z.string(), amount: Amount })).nullable(),
    }),
    reads: ['course', 'student', 'class', 'enrolment', 'charge'],
  }),
};
