import { markLabels, SeatType } from '@shared/teaching';
import {
  inPoints,
  inYuan,
  line,
  naming,
  withheld,
  yesOrNo,
  type AreaExport,
} from '@server/platform';

export const teachingExport: AreaExport = {
  folder: '教务',
  needs: 'clazz:export',
  columns: {
    classLessonId: naming('课次', 'classLesson'),
    enrolmentId: naming('报名', 'enrolment'),
  },
  tables: {
    class: { columns: { isOneToOne: yesOrNo('一对一') } },
    classLesson: {
      title: '排课',
      knownBy: ['classId', 'day', 'beginTime'],
      columns: { rollCallTime: '点名时间' },
    },
    enrolment: {
      title: '报名与座位',
      knownBy: ['classId'],
      columns: {
        seatId: naming('座位', 'seat'),
        nextEnrolmentId: naming('转往', 'enrolment'),
      },
    },
    rollCall: { title: '点名' },
    attendance: {
      key: ['classLessonId', 'studentId'],
      columns: {
        isGuest: yesOrNo('来补课'),
        mark: { label: '出勤', codes: markLabels },
        usesLesson: yesOrNo('扣课'),
        units: inPoints('指定扣的课时'),
      },
    },
    absence: {
      knownBy: ['day'],
      columns: {
        isRequested: yesOrNo('事先请假'),
        makeUpLessonId: naming('补课的课次', 'classLesson'),
      },
    },
    comment: { columns: { authorId: naming('教师', 'account') } },
    holidayNotice: { columns: { year: '年份', periods: withheld.derived } },
    seatLayout: { columns: { price: inYuan('座位费'), width: '列数', height: '排数' } },
    seat: {
      title: '座位',
      knownBy: ['rowNumber'],
      columns: {
        layoutId: naming('座位布局', 'seatLayout'),
        x: '横向位置',
        y: '纵向位置',
        rowNumber: {
          label: '座位',
          details: (_row, { rowNumber, columnNumber }) => [
            line('', `${rowNumber} 排 ${columnNumber} 座`),
          ],
        },
        columnNumber: withheld.derived,
        type: { label: '状态', codes: { [SeatType.normal]: '可选', [SeatType.locked]: '锁定' } },
        pairId: '同桌编号',
      },
    },
  },
};
