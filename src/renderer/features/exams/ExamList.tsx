import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { acceptanceTypes, exams, type Exam } from '@shared/contract/exams';
import { labelOf } from '@shared/labels';
import { paths } from '../../app/paths';
import { useSession } from '../../app/session';
import { countColumn } from '../../kit/list/columns';
import type { Column } from '../../kit/list/DataTable';
import { RecordList } from '../../kit/list/RecordList';
import { ExamEditor } from './ExamEditor';
import { ExamStage } from './parts';

const columns: Column<Exam>[] = [
  {
    field: 'examinationName',
    title: '考试名称',
    width: 220,
    render: (row) => <Link to={paths.exam(row.id)}>{row.examinationName}</Link>,
  },
  { field: 'publishTime', title: '状态', width: 80, render: (row) => <ExamStage {...row} /> },
  { field: 'acceptanceSerialNumber', title: '验收期号', width: 90 },
  { field: 'courseName', title: '课程', width: 120 },
  {
    field: 'acceptanceType',
    title: '类型',
    width: 56,
    render: (row) => labelOf(acceptanceTypes, row.acceptanceType),
  },
  { field: 'examinationDate', title: '考试日期', width: 104, sortable: true },
  { field: 'signUpDeadline', title: '报名截止', width: 104 },
  countColumn('candidateCount', '报名人数', 80),
  countColumn('gradedCount', '已录成绩', 80),
];

export default function ExamList(): ReactNode {
  const { isHeadOffice } = useSession();
  return (
    <RecordList
      records={exams}
      readOnly={!isHeadOffice}
      nameOf={(row) => row.examinationName}
      search="考试或课程名称、期号"
      filters={[{ kind: 'code', field: 'acceptanceType', label: '类型', known: acceptanceTypes }]}
      columns={columns}
      whyKept={(row) => (row.candidateCount > 0 ? '已有校区报名的考试不能删除' : undefined)}
      whenEmpty="还没有考试。总部新增考试后，各校区就可以报名"
      Editor={ExamEditor}
    />
  );
}
