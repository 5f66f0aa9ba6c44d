import type { Candidate } from '@shared/contract/candidates';
import type { Exam } from '@shared/contract/exams';
import type { PrintDocument } from '../../kit/print/sheet';
import { examDocument, numbering, PrintedTable, type PrintedColumn } from '../exams/document';

const columns: PrintedColumn<Candidate>[] = [
  numbering,
  { title: '考号', widthMm: 27, cell: (row) => row.examinationNumber },
  { title: '姓名', widthMm: 30, cell: (row) => row.studentName },
  { title: '学号', widthMm: 22, cell: (row) => row.studentNo },
  { title: '班级', cell: (row) => row.className },
  { title: '签到', widthMm: 26 },
  { title: '成绩', widthMm: 16 },
];

export function candidateList(exam: Exam, rows: Candidate[]): PrintDocument {
  const campuses = new Map(rows.map(({ schoolId, schoolName }) => [schoolId, schoolName]));
  const pages = [...campuses].map(([id, name]) => {
    const own = rows.filter(({ schoolId }) => schoolId === id);
    return (
      <section key={id} className="new-page">
        <h1>{exam.examinationName} 考生名单</h1>
        <PrintedTable
          caption={`${name}　${exam.examinationDate}　验收期号 ${exam.acceptanceSerialNumber}　共 ${own.length} 人`}
          columns={columns}
          rows={own}
        />
      </section>
    );
  });
  return examDocument('candidateList', `考生名单 ${exam.examinationName}`, pages);
}
