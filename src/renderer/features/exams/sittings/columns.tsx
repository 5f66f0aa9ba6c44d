import { Link } from 'react-router-dom';
import { acceptanceTypes, type Exam } from '@shared/exams';
import { paths } from '@base/addresses/paths';
import { countColumn, type Column } from '@kit/list';
import { ExamStage } from './parts';

export const examColumns = {
  name: {
    field: 'examinationName',
    title: '考试名称',
    width: 190,
    render: (row) => <Link to={paths.exam(row.id)}>{row.examinationName}</Link>,
  },
  stage: { field: 'publishTime', title: '状态', width: 80, as: ExamStage },
  sitting: { field: 'acceptanceSerialNumber', title: '验收期号', width: 90, minor: true },
  course: { field: 'courseName', title: '课程', width: 100 },
  type: { field: 'acceptanceType', title: '类型', width: 56, known: acceptanceTypes },
  day: { field: 'examinationDate', title: '考试日期', width: 104 },
  deadline: { field: 'signUpDeadline', title: '报名截止', width: 104 },
  candidates: countColumn<Exam>('candidateCount', '报名人数', 80),
  graded: countColumn<Exam>('gradedCount', '已录成绩', 80),
} satisfies Record<string, Column<Exam>>;
