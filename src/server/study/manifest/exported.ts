import { OPTION_LETTERS } from '@shared/study';
import { questionTypes } from '@shared/curriculum';
import {
  line,
  listing,
  naming,
  richText,
  withheld,
  yesOrNo,
  type AreaExport,
} from '@server/platform';

const ofQuestion = {
  type: { label: '题型', codes: questionTypes },
  title: '题目',
  content: richText('题目内容'),
  image: '图片',
  optionsJson: listing<string[]>('选项', (options) =>
    options.map((text, at) => line(OPTION_LETTERS[at] ?? '', text)),
  ),
  analysis: richText('答案解析'),
};

export const studyExport: AreaExport = {
  folder: '在线学习',
  needs: 'library:export',
  columns: { courseExamId: naming('在线考试', 'courseExam') },
  tables: {
    question: { columns: ofQuestion },
    lessonHomework: { title: '课节的作业', knownBy: ['libraryId'] },
    courseExam: { title: '在线考试', knownBy: ['libraryId'] },
    courseExamLesson: { title: '在线考试的范围' },
    paper: {
      title: '答卷',
      needs: 'paper:export',
      knownBy: ['studentId', 'lessonHomeworkId', 'courseExamId'],
      columns: {
        lessonHomeworkId: naming('作业', 'lessonHomework'),
        markTime: '批改时间',
        markerId: naming('批改人', 'account'),
      },
    },
    answer: {
      title: '作答',
      needs: 'paper:export',
      columns: {
        ...ofQuestion,
        paperId: naming('答卷', 'paper'),
        questionId: '原题的记录号',
        number: '题号',
        chosenOption: { label: '所选', codes: Object.fromEntries(OPTION_LETTERS.entries()) },
        written: '作答',
        isRight: yesOrNo('答对'),
      },
    },
    reward: { title: '花瓣', needs: 'paper:export', key: ['studentId', 'lessonId'] },
    courseCode: { needs: 'courseCode:export', columns: { codeKey: withheld.derived } },
    studentLink: { title: '学习链接', needs: 'student:link' },
  },
};
