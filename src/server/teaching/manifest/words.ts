import { labels } from '@shared/platform';
import { menuLabels } from '@shared/admin';
import { dayKinds } from '@shared/teaching';
import { inPoints, plainly, type Words } from '@server/platform';

export const teachingWords: Words = {
  ...plainly({
    leaveTime: '离班时间',
    leaveReason: '离班原因',
    number: '节次',
    'absence.day': '请假日期',
    'absence.reason': '请假原因',
    'suspension.firstDay': '停课日期',
    'suspension.lastDay': '停课的最后一天',
    'suspension.reason': '停课原因',
    'heldPlace.lastDay': '名额保留到',
    'heldPlace.seatRow': '排号',
    'heldPlace.seatColumn': '座号',
    'comment.remark': '教师评价',
    bookedLesson: '约课',
    seat: '座位',
    seatCount: '座位数',
    capacity: '人数上限',
    startDate: '开课日期',
    endDate: '结课日期',
    endTime: '下课时间',
    unlockEveryDays: '解锁间隔天数',
    unlockLessons: '每次解锁课节数',
  }),
  unitsPerLesson: inPoints('每节扣课时'),
  weekdays: { label: '上课日', codes: labels.weekday },
  keptDay: { label: '停课日照常上课' },
  'holiday.kind': { label: '安排', codes: dayKinds },
  absenceUsesLesson: { label: '缺勤扣课', codes: menuLabels.flag },
  seatLayoutId: { label: '座位布局', of: 'seatLayout' },
  classId: { label: '班级', of: 'class' },
  classroomId: { label: '教室', of: 'classroom' },
  teacherId: { label: '任课教师', of: 'account' },
  standInForId: { label: '替谁代课', of: 'account' },
  assistantId: { label: '助教', of: 'account' },
  classTeacherId: { label: '教务老师', of: 'account' },
};
