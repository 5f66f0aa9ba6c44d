import { familyRequestKinds } from '@shared/family';
import { naming, withheld, yesOrNo, type AreaExport } from '@server/platform';

const { derived, working } = withheld;

export const familyExport: AreaExport = {
  folder: '家长',
  needs: 'student:familyLink',
  tables: {
    familyLink: { title: '家长链接', knownBy: ['guardianId'] },
    linkRevocation: { title: '收回的家长链接' },
    familyRequest: {
      needs: 'familyRequest:list',
      columns: {
        kind: { label: '类型', codes: familyRequestKinds },
        particulars: '详情',
        lessonTime: '当时的上课时间',
        absenceId: naming('请假', 'absence'),
        whyDesk: '须前台处理的原因',
        answerTime: '答复时间',
        wish: derived,
        matter: working,
      },
    },
    feedback: { needs: 'feedback:list', columns: { teacherName: '老师' } },
    keptOut: {
      title: '照片里不应出现的学员',
      needs: 'feedback:list',
      columns: { fileId: naming('照片', 'file') },
    },
    enquiryCode: { needs: 'enquiry:list' },
    enquiry: {
      title: '在线咨询',
      needs: 'enquiry:list',
      columns: {
        codeId: naming('咨询二维码', 'enquiryCode'),
        trialId: naming('试听', 'trial'),
        isNewLead: yesOrNo('新的意向学员'),
        requestId: working,
      },
    },
  },
};
