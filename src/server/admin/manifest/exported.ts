import { labels } from '@shared/platform';
import { naming, richText, withheld, type AreaExport } from '@server/platform';

export const adminExport: AreaExport = {
  folder: '机构与设置',
  needs: 'announcement:list',
  tables: {
    announcement: {
      columns: {
        content: richText('正文'),
        category: { label: '类型', codes: labels.msgCategory },
        addresseeIds: {
          label: '接收范围',
          details: (ids, { audience }) => [
            [audience === 'USER' ? naming('员工', 'account') : naming('校区', 'department'), ids],
          ],
        },
        senderId: naming('发布人', 'account'),
        sendTime: '发布时间',
        cancelTime: '撤销时间',
      },
    },
    announcementReader: {
      title: '公告的阅读',
      columns: { announcementId: naming('公告', 'announcement'), readTime: '阅读时间' },
    },
    service: withheld.secret,
    smsCode: withheld.secret,
    loginFailure: withheld.working,
    attempt: withheld.working,
  },
};
