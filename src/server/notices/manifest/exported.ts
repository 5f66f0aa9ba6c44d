import { messageStatuses, noticeKinds } from '@shared/notices';
import { naming, withheld, type AreaExport } from '@server/platform';

const { secret, derived, working } = withheld;

export const noticeExport: AreaExport = {
  folder: '家长',
  needs: 'notice:list',
  columns: { openid: '微信用户标识' },
  tables: {
    wechatBinding: {
      needs: 'student:bind',
      // Its id is the code that was scanned.
      columns: { id: secret, linkId: naming('家长链接', 'familyLink') },
    },
    message: {
      columns: {
        kind: { label: '类型', codes: noticeKinds },
        text: '内容',
        recipient: '接收人',
        status: { label: '状态', codes: messageStatuses },
        wechatError: '微信的答复',
        attempts: '发送次数',
        senderId: naming('发送人', 'account'),
        facts: derived,
        batchId: working,
        dueTime: working,
        doubtTime: working,
        expireTime: working,
        wechatId: working,
        subjectId: working,
        was: working,
      },
    },
    wechatScene: secret,
    wechatEvent: working,
    news: working,
  },
};
