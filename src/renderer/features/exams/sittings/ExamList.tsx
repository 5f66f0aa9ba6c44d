import type { ReactNode } from 'react';
import { acceptanceTypes, exams } from '@shared/exams';
import { useSession } from '@base/login/session';
import { RecordList } from '@kit/list';
import { ExamEditor } from './ExamEditor';
import { examColumns } from './columns';

const columns = Object.values({ ...examColumns, day: { ...examColumns.day, sortable: true } });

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
