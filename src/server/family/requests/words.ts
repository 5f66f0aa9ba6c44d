import {
  familyModes,
  familyRequestKinds,
  familyRequestStatuses,
  familyServices,
} from '@shared/family';
import { plainly, type Words } from '@server/platform';

export const requestWords: Words = {
  ...plainly({
    'familyRequest.askerName': '申请人',
    'familyRequest.summary': '申请内容',
    'familyRequest.note': '家长留言',
    'familyRequest.answer': '答复',
    familyNoticeHours: '家长请假须提前的小时数',
    familyLeaveCap: '家长每期可自行请假的次数',
  }),
  'familyRequest.kind': { label: '家长申请', codes: familyRequestKinds },
  'familyRequest.status': { label: '申请状态', codes: familyRequestStatuses },
  ...Object.fromEntries(
    Object.entries(familyServices).map(([name, service]) => [
      name,
      { label: `家长${service}`, codes: familyModes },
    ]),
  ),
};
