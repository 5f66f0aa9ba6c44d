import {
  command,
  date,
  Keyword,
  listInput,
  optional,
  pageOf,
  query,
  reference,
  z,
} from '@shared/platform';

export const ClassTeacherLoad = z.object({
  id: z.string(),
  classTeacherName: z.string(),
  className: z.string().describe('Those of all the classes'),
  classNumber: z.int(),
  studentNumber: z.int().describe("The sum of the classes' head counts"),
  classNames: z.string().describe('The same as className'),
  classCount: z.int().describe('The same as classNumber'),
  studentCount: z.int().describe('The same as studentNumber'),
});
export type ClassTeacherLoad = z.infer<typeof ClassTeacherLoad>;

export const classTeachers = {
  assign: command('/edu/clazz/editClassTeacher', {
    summary: '指派教务老师',
    access: 'clazz:classTeacher',
    methods: ['PUT'],
    input: z.object({
      id: reference('班级'),
      classTeacherId: reference('教务老师', '请选择教务老师!'),
    }),
    writes: ['class'],
    done: '修改成功！',
  }),
  loads: query('/edu/clazz/queryClassTeacher', {
    summary: '教务老师带班情况',
    access: 'clazz:classTeacher',
    input: listInput({
      extra: {
        schoolId: optional(reference('校区')),
        startDate: optional(date('开始日期')),
        endDate: optional(date('结束日期')),
        classTeacherName: Keyword,
      },
    }),
    output: pageOf(ClassTeacherLoad),
    reads: ['class', 'enrolment', 'user'],
  }),
};
