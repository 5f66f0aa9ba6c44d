import { plainly, type Words } from '@server/platform';
import { requestWords } from '../requests/words';

export const familyWords: Words = {
  ...plainly({
    familyLink: '家长链接',
    'feedback.text': '课后反馈',
    'feedback.pictureCount': '课堂照片张数',
    'enquiryCode.channel': '招生渠道',
    'enquiry.channel': '在线咨询的渠道',
    'enquiry.guardian': '同意的监护人',
    'enquiry.note': '留言',
    'enquiry.wantedLesson': '想试听的课',
    'enquiry.replyTime': '联系时间',
  }),
  ...requestWords,
  'enquiryCode.isOpen': { label: '状态', codes: { 0: '已停用', 1: '使用中' } },
  'enquiryCode.offersTrial': { label: '可以约试听', codes: { 0: '否', 1: '是' } },
};
