import type { Candidate } from '@shared/contract/candidates';
import type { Exam } from '@shared/contract/exams';
import type { Place } from '@shared/rules/exam-rooms';
import type { PrintDocument } from '../../kit/print/sheet';
import { examDocument, numbering, PrintedTable, type PrintedColumn } from '../exams/document';

/** Without a place where the exam is not split into rooms. */
export type Seated = Candidate & { place?: Place };

const seat: PrintedColumn<Seated> = { title: '座号', widthMm: 13, cell: (row) => row.place?.seat };

const columns: PrintedColumn<Seated>[] = [
  { title: '考号', widthMm: 27, cell: (row) => row.examinationNumber },
  { title: '姓名', widthMm: 30, cell: (row) => row.studentName },
  { title: '学号', widthMm: 22, cell: (row) => row.studentNo },
  { title: '班级', cell: (row) => row.className },
  { title: '签到', widthMm: 26 },
  { title: '成绩', widthMm: 16 },
];

export const venueOf = ({ schoolName, place }: Seated): string =>
  place ? `${schoolName} 第 ${place.room} 考场` : schoolName;

export function candidateList(exam: Exam, rows: Seated[]): PrintDocument {
  const pages = [...new Set(rows.map(venueOf))].map((venue) => {
    const own = rows.filter((row) => venueOf(row) === venue);
    return (
      <section key={venue} className="new-page">
        <h1>{exam.examinationName} 考生名单</h1>
        <PrintedTable
          caption={`${venue}　${exam.examinationDate}　验收期号 ${exam.acceptanceSerialNumber}　共 ${own.length} 人`}
          columns={[own[0]?.place ? seat : numbering, ...columns]}
          rows={own}
        />
      </section>
    );
  });
  return examDocument('candidateList', `考生名单 ${exam.examinationName}`, pages);
}
