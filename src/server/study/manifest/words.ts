import { questionTypes } from '@shared/curriculum';
import { codeStates, OPTION_LETTERS } from '@shared/study';
import { plainly, type Words } from '@server/platform';

export const studyWords: Words = {
  ...plainly({
    studyLink: '学习链接',
    'courseCode.code': '教材码',
    redeemTime: '兑换时间',
    deadline: '报名截止',
    retireTime: '停用时间',
    'question.content': '题目内容',
    analysis: '答案解析',
    optionsJson: '选项',
    'paper.deadline': '交卷期限',
    handInTime: '提交时间',
    annotation: '教师评语',
    marks: '批改',
  }),
  'question.type': { label: '题型', codes: questionTypes },
  rightOption: { label: '正确答案', codes: Object.fromEntries(OPTION_LETTERS.entries()) },
  libraryId: { label: '题库', of: 'library' },
  'courseCode.active': { label: '状态', codes: codeStates },
};
