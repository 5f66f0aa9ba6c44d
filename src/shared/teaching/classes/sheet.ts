import {
  both,
  chosen,
  labels,
  sheetEndpoints,
  UNASSIGNED,
  weekdayPhrasing,
  weekdaysIn,
  type SheetDefinition,
} from '@shared/platform';
import { campusColumn } from '@shared/students';
import { classes, type Class } from './contract';

export const classSheet: SheetDefinition<keyof Class> = {
  label: '班级',
  asksForCampus: true,
  spansSheets: true,
  advice: '课程、教室和老师须已在系统里。同一校区里名称和开课日期都相同的班级视为已有。',
  columns: [
    both('className', '班级名称', 'text', { isRequired: true, aliases: ['班级', '班名'] }),
    chosen('courseName', 'courseId', '课程', {
      isRequired: true,
      aliases: ['课程名称', '所属课程', '关联课程'],
    }),
    campusColumn,
    chosen('classroomName', 'classroomId', '教室', { aliases: ['上课教室'], blanks: UNASSIGNED }),
    chosen('teacherName', 'teacherId', '任课教师', {
      aliases: ['教师', '老师', '任课老师', '授课老师', '班级老师', '上课老师', '主讲老师'],
      blanks: UNASSIGNED,
    }),
    chosen('classTeacherName', 'classTeacherId', '教务老师', {
      aliases: ['教务', '班主任'],
      blanks: UNASSIGNED,
    }),
    both('capacity', '满班人数', 'count', {
      isRate: true,
      isRequired: true,
      aliases: ['人数上限', '容量', '名额', '人数/容量', '班级容量'],
      // 3/12 is three children in twelve places.
      rephrase: (typed) => typed.replace(/^\d+\//, ''),
      blanks: /^(\d+\/)?(未设置|不限)$/,
    }),
    both('lessonPrice', '课节单价', 'money', {
      isRate: true,
      aliases: ['单价', '课时单价'],
      hint: '不填就按课程的单价',
    }),
    both('lessonCount', '课节数', 'count', {
      isRate: true,
      unit: '课时',
      aliases: ['课次', '课时数'],
      hint: '不填就按课程的课节数',
    }),
    both('unitsPerLesson', '每节扣课时', 'quantity', {
      isRate: true,
      aliases: ['每次扣课时', '每节课时', '单次课时'],
      hint: '一节课从课时包里扣多少，不填就是 1',
    }),
    both('startClassTime', '开课日期', 'date', {
      isRequired: true,
      aliases: ['开班日期', '开始日期', '开课时间', '起止日期'],
      range: { end: 'startClassEndTime' },
    }),
    both('startClassEndTime', '结课日期', 'date', {
      isRequired: true,
      aliases: ['结束日期', '结课时间', '结班日期'],
      blanks: UNASSIGNED,
    }),
    both('goCourseWeekTime', '上课日', 'choices', {
      codes: labels.weekday,
      rephrase: weekdayPhrasing,
      listOf: weekdaysIn,
      aliases: ['星期', '每周'],
    }),
    both('goCourseBeginTime', '上课时间', 'time', {
      aliases: ['开始时间', '上课时段', '时段', '时间'],
      range: { end: 'goCourseEndTime', weekdays: 'goCourseWeekTime' },
    }),
    both('goCourseEndTime', '下课时间', 'time', { aliases: ['结束时间'] }),
    both('unlockLessonLimitDay', '解锁间隔天数', 'count', { isRate: true }),
    both('unlockLessonLimitQuantity', '每次解锁课节数', 'count', { isRate: true }),
    { field: 'studentNumber', title: '已报人数', kind: 'count' },
    { field: 'classState', title: '状态', kind: 'choice', codes: labels.classState },
  ],
};

export const classSheets = sheetEndpoints(classes.list, 'clazz', classSheet);
