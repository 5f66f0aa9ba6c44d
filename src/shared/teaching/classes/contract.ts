import {
  amount,
  Amount,
  date,
  hundredths,
  Hundredths,
  integer,
  Keyword,
  labels,
  limits,
  listInput,
  MaybeText,
  optional,
  query,
  recordEndpoints,
  reference,
  Stamped,
  text,
  timeOfDay,
  z,
} from '@shared/platform';

export const Weekdays = z
  .string('上课日不正确')
  .regex(/^[1-7](,[1-7]){0,6}$/)
  .describe('Joined by commas; 1 is Monday');

export const unitsOf = (label: string, max: number): ReturnType<typeof hundredths> =>
  hundredths(label, max).refine((units) => units > 0, `${label}须大于 0`);

export const ClassFields = z.object({
  className: text('班级名称', 50, '请输入班级名称!'),
  courseId: reference('课程'),
  schoolId: optional(reference('校区')),
  classroomId: optional(reference('教室')),
  teacherId: optional(reference('任课教师')),
  assistantId: optional(reference('助教')),
  classTeacherId: optional(reference('教务老师')),
  capacity: integer('满班人数', 1, limits.classSize),
  /** These two are the course's unless given. */
  lessonPrice: optional(amount('课节单价')),
  lessonCount: optional(integer('课节数', 1, limits.lessons)),
  unitsPerLesson: optional(unitsOf('每节扣课时', limits.unitsPerLesson)),
  startClassTime: date('开课日期'),
  startClassEndTime: date('结课日期'),
  goCourseWeekTime: optional(Weekdays),
  goCourseBeginTime: optional(timeOfDay('上课时间')),
  goCourseEndTime: optional(timeOfDay('下课时间')),
  unlockLessonLimitDay: optional(integer('解锁间隔天数', 1, 365)),
  unlockLessonLimitQuantity: optional(integer('每次解锁课节数', 1, limits.lessons)),
});

export const Class = Stamped.extend({
  className: z.string(),
  classState: z.int(),
  courseId: z.string(),
  courseName: z.string(),
  chargeMode: z.int(),
  includeOnLineType: z.int(),
  bookName: MaybeText,
  bookPrice: Amount.nullable(),
  schoolId: z.string(),
  schoolName: z.string(),
  classroomId: MaybeText,
  classroomName: MaybeText,
  teacherId: MaybeText,
  teacherName: MaybeText,
  nextTeacherName: MaybeText.describe("The next lesson's, if it is not the class's own"),
  nextClassroomName: MaybeText.describe('Likewise'),
  assistantId: MaybeText,
  assistantName: MaybeText,
  classTeacherId: MaybeText,
  classTeacherName: MaybeText,
  capacity: z.int(),
  studentNumber: z.int(),
  heldNumber: z.int().describe('Places held for students who have yet to renew'),
  lessonPrice: Amount,
  lessonCount: z.int(),
  unitsPerLesson: Hundredths.describe('The 课时 that a lesson takes from a pack'),
  isOneToOne: z
    .int()
    .describe('1 if it only holds a child’s one-to-one lessons. No list has those'),
  startClassTime: z.string(),
  startClassEndTime: z.string(),
  goCourseWeekTime: MaybeText,
  goCourseBeginTime: MaybeText,
  goCourseEndTime: MaybeText,
  unlockLessonLimitDay: z.int().nullable(),
  unlockLessonLimitQuantity: z.int().nullable(),
  seatTemplateId: MaybeText.describe("Its classroom's layout"),
  courseTableId: MaybeText,
  scheduledLessonCount: z.int(),
  heldLessonCount: z.int().describe('Lessons whose day has ended or whose roll has been called'),
});
export type Class = z.infer<typeof Class>;

export const classDictText = { classState: labels.classState };

const records = recordEndpoints('/edu/clazz', {
  label: '班级',
  noun: 'clazz',
  topics: ['class', 'course', 'classroom', 'enrolment', 'schedule', 'attendance'],
  fields: ClassFields,
  row: Class,
  list: listInput({
    filters: {
      id: 'text',
      className: 'text',
      classState: 'number',
      courseId: 'text',
      schoolId: 'text',
      teacherId: 'text',
      startClassTime: 'date',
    },
    sortable: ['className', 'studentNumber', 'lessonPrice', 'startClassTime', 'createTime'],
    extra: {
      keyword: Keyword,
      termId: optional(reference('学期')).describe(
        'Those that begin in it, or are running at its middle',
      ),
    },
  }),
  dictText: classDictText,
});

export const classes = {
  ...records,
  ofStudent: query('/edu/clazz/getStudentIdByClassList', {
    summary: '学员所在的班级',
    access: 'clazz:list',
    input: z.object({ studentId: reference('学员') }),
    output: z.array(Class),
    reads: records.list.topics,
  }),
};
