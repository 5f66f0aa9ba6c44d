import {
  command,
  exportEndpoints,
  importEndpoints,
  integer,
  Keyword,
  limits,
  listInput,
  MaybeText,
  MaybeWithPhones,
  numericCode,
  optional,
  paragraphs,
  recordEndpoints,
  Repeatable,
  Stamped,
  z,
} from '@shared/platform';
import { ofCourse, type OfCourse } from '@shared/curriculum';
import { codeKeyOf } from './rules';
import { codeStates, courseCodeSheet } from './sheet';

/** The form's checkbox may be sent as it is. */
const Active = z.preprocess(
  (sent: boolean | number | string) => (typeof sent === 'boolean' ? Number(sent) : sent),
  numericCode('状态', codeStates),
);

export const CourseCodeFields = z.object({
  ...ofCourse,
  code: paragraphs('教材码', 50)
    .refine((code) => !/[\n\t]/.test(code), '一格只能填一个教材码')
    .refine(
      (code) => /^[A-Z\d]{4,}$/.test(codeKeyOf(code)),
      '教材码须为至少 4 位字母或数字，中间可以有短横线',
    ),
  active: optional(Active),
});

export const CourseCode = Stamped.extend({
  courseId: z.string(),
  code: z.string(),
  active: z.int(),
  redeemTime: MaybeText,
  studentId: MaybeText.describe('Null, like the next three, if the caller cannot see the student'),
  studentSchoolName: MaybeText,
  studentName: MaybeText,
  studentPhone: MaybeWithPhones,
});
export type CourseCode = z.infer<typeof CourseCode>;

const BASE = '/edu/studentCourseCode';

const records = recordEndpoints(BASE, {
  label: '教材码',
  noun: 'courseCode',
  topics: ['courseCode', 'student'],
  headOfficeOnly: true,
  fields: CourseCodeFields,
  row: CourseCode,
  list: listInput({
    filters: {
      code: 'text',
      active: 'number',
      studentSchoolName: 'text',
      studentName: 'text',
      createTime: 'date',
    },
    sortable: ['code', 'createTime', 'redeemTime'],
    extra: { ...ofCourse, keyword: Keyword, studentPhone: Keyword },
  }),
});

export const courseCodes = {
  ...records,
  ...exportEndpoints(records.list, 'courseCode:export', courseCodeSheet),
  ...importEndpoints<OfCourse>(records.list, 'courseCode:import', courseCodeSheet, {
    scope: ofCourse,
    headOfficeOnly: true,
  }),
  generate: command(`${BASE}/generate`, {
    summary: '批量生成教材码',
    access: 'courseCode:add',
    headOfficeOnly: true,
    input: z.object({
      ...Repeatable,
      ...ofCourse,
      quantity: integer('生成数量', 1, limits.codesAtOnce),
    }),
    output: z.array(z.string()).describe('The ids of the new codes'),
    writes: ['courseCode'],
    headline: (ids: string[]) => ({ message: `已生成 ${ids.length} 个教材码` }),
  }),
};
