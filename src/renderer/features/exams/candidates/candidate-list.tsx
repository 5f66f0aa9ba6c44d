import type { Candidate, Exam } from '@shared/exams';
import type { PrintDocument } from '@kit/print';
import { examDocument, numbering, PrintedTable, type PrintedColumn } from '../sittings/document';

const seat: PrintedColumn<Candidate> = { title: '座号', widthMm: 13, cell: (row) => row.seat };

const columns: PrintedColumn<Candidate>[] = [
  { title: '考号', widthMm: 27, cell: (row) => row.examinationNumber },
  { title: '姓名', widthMm: 30, cell: (row) => row.studentName },
  { title: '学号', widthMm: 22, cell: (row) => row.studentNo },
  { title: '班级', cell: (row) => row.className },
  { title: '签到', widthMm: 26 },
  { title: '成绩', widthMm: 16 },
];

export const venueOf = ({ schoolName, room }: Candidate): string =>
  room ? `${schoolName} 第 ${room} 考场` : schoolName;

/** However the list on the screen is sorted. */
export const inSeatOrder = (rows: Candidate[]): Candidate[] =>
  rows.toSorted(
    (one, other) =>
      one.schoolCode.localeCompare(other.schoolCode) ||
      Number(one.room) - Number(other.room) ||
      Number(one.seat) - Number(other.seat),
  );

export function candidateList(exam: Exam, chosen: Candidate[]): PrintDocument {
  const rows = inSeatOrder(chosen);
  const pages = [...new Set(rows.map(venueOf))].map((venue) => {
    const own = rows.filter((row) => venueOf(row) === venue);
    return (
      <section key={venue} className="new-page">
        <h1>{exam.examinationName} 考生名单</h1>
        <PrintedTable
          caption={`${venue}　${exam.examinationDate}　验收期号 ${exam.acceptanceSerialNumber}　共 ${own.length} 人`}
          columns={[own[0]?.seat ? seat : numbering, ...columns]}
          rows={own}
        />
      </section>
    );
  });
  return examDocument('candidateList', `考生名单 ${exam.examinationName}`, pages);
}
