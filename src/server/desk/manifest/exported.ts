import { markLabels } from '@shared/teaching';
import { deedKinds } from '@shared/desk';
import { inPoints, naming, withheld, type AreaExport } from '@server/platform';

const { working } = withheld;

export const deskExport: AreaExport = {
  folder: '前台',
  columns: { leadId: naming('意向学员', 'lead'), courseName: '课程', className: '班级' },
  tables: {
    lead: { needs: 'lead:export' },
    leadChat: { title: '沟通记录', needs: 'lead:export' },
    trial: {
      title: '试听',
      needs: 'lead:export',
      knownBy: ['courseName'],
      columns: { followUpSet: working, followUpBefore: working },
    },
    pastAttendance: { columns: { teacher: '教师' } },
    pastPayment: {
      columns: { status: '状态', type: '类型', method: '支付方式', cashier: '经办人' },
    },
    openingBalance: {
      columns: {
        owedUnits: inPoints('欠课时'),
        slot: working,
        figures: working,
        isWithdrawn: working,
      },
    },
    arrival: { columns: { formerMark: { label: '到校前的点名', codes: markLabels } } },
    doorNote: { columns: { cardNo: '卡号' } },
    offlineEntry: {
      needs: 'offline:list',
      columns: {
        childName: '登记的姓名',
        kind: { label: '类型', codes: deedKinds },
        summary: '内容',
        settlerName: '处理人',
        authorId: withheld.derived,
        entryId: working,
        deed: working,
      },
    },
    offlinePass: withheld.secret,
  },
};
