import { leadLabels, trialStates } from '@shared/desk';
import { inPoints, inYuan, plainly, type Words } from '@server/platform';

export const deskWords: Words = {
  ...plainly({
    'lead.name': '姓名',
    'lead.wechat': '微信/QQ',
    'lead.channel': '招生渠道',
    interestCourse: '意向课程',
    followUpDay: '下次跟进',
    chatDay: '沟通时间',
    chatType: '沟通方式',
    chatResult: '沟通效果',
    'leadChat.detail': '沟通内容',
    'trial.courseName': '试听课程',
    'pastAttendance.className': '班级',
    'pastAttendance.status': '出勤状态',
    'pastPayment.item': '项目',
    'pastPayment.receiptNo': '原收据号',
    rollCall: '点名',
    arriveTime: '到校时间',
    departTime: '离校时间',
    collector: '接走的人',
    callNote: '联系结果',
    careNote: '注意事项',
    collectors: '其他可接的人',
  }),
  'pastAttendance.units': inPoints('课时'),
  'pastPayment.amount': inYuan('金额'),
  interestLevel: { label: '报名意愿', codes: leadLabels.interestLevel },
  'trial.state': { label: '试听结果', codes: trialStates },
  'lead.ownerId': { label: '负责老师', of: 'account' },
  'leadChat.teacherId': { label: '沟通教师', of: 'account' },
};
