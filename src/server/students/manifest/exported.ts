import { naming, withheld, type AreaExport } from '@server/platform';

export const studentExport: AreaExport = {
  folder: '学员',
  columns: { consentTime: '同意时间', guardianId: naming('家长', 'guardian') },
  tables: {
    student: {
      knownBy: ['name', 'no'],
      columns: { familyId: '家庭编号', gradeTime: '年级更新时间', formerGrade: '升年级之前的年级' },
    },
    guardian: { title: '家长', knownBy: ['relation', 'name'] },
    customField: { columns: { place: '排序' } },
    notSibling: {
      title: '确认不是一家的学员',
      columns: { otherId: naming('另一名学员', 'student') },
    },
    mergedStudent: { title: '已合并的档案' },
    otherPhone: { title: '合并前的其他电话' },
    erasure: withheld.working,
  },
};
