import { command, MaybeText, optional, query, reference, Repeatable, z } from '@shared/platform';

const BASE = '/edu/gradeStep';
const access = 'student:stepGrade';
const Where = z.object({
  schoolId: optional(reference('校区')).describe("By default, all of the caller's campuses"),
});
const Counted = z.object({ count: z.int() });

export const GradeStepPreview = z.object({
  schoolYear: z.string().describe('Such as 2026–2027'),
  summerStart: z.string(),
  steps: z.array(
    Counted.extend({
      id: z.string(),
      grade: z.string(),
      nextGrade: MaybeText.describe('Null after the last grade'),
    }),
  ),
  steppedCount: z.int().describe('Stepped up this school year already, which can be undone'),
  recentCount: z.int().describe('Left alone, as entered since `summerStart`'),
  unreadable: z.array(Counted.extend({ grade: z.string() })),
});
export type GradeStepPreview = z.infer<typeof GradeStepPreview>;

const change = {
  access,
  input: Where.extend(Repeatable),
  output: Counted,
  writes: ['student'],
  timeoutMs: 120_000,
} as const;

export const gradeSteps = {
  preview: query(`${BASE}/preview`, {
    summary: '预览升年级',
    access,
    input: Where,
    output: GradeStepPreview,
    reads: ['student', 'dictionary'],
  }),
  run: command(`${BASE}/run`, {
    ...change,
    summary: '升年级',
    headline: ({ count }: { count: number }) => ({ message: `${count} 名学员已升年级` }),
  }),
  undo: command(`${BASE}/undo`, {
    ...change,
    summary: '撤销升年级',
    headline: ({ count }: { count: number }) => ({ message: `${count} 名学员已回到原来的年级` }),
  }),
};
