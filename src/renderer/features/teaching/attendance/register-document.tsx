import type { ReactNode } from 'react';
import { AttendanceRow, CellIndex, type Class, type LessonColumn } from '@shared/teaching';
import type { PrintDocument } from '@kit/print';
import type { AttendanceSource } from './AttendanceTable';
import css from './register.css?inline';

const LESSONS_A_SHEET = 12;
/** For those who join later, or come to make up a lesson. */
const SPARE_LINES = 3;

export function registerDocument(
  target: Class,
  { lessons, rows }: Pick<AttendanceSource, 'lessons' | 'rows'>,
): PrintDocument {
  const present = rows.filter(({ hasLeft }) => !hasLeft);
  const sheets = Array.from({ length: Math.ceil(lessons.length / LESSONS_A_SHEET) }, (_, at) =>
    lessons.slice(at * LESSONS_A_SHEET, (at + 1) * LESSONS_A_SHEET),
  );
  return {
    kind: 'register',
    papers: ['A4'],
    title: `点名册 ${target.className}`,
    css,
    body: sheets.map((some, at) => (
      <Sheet key={at} target={target} lessons={some} rows={present} />
    )),
  };
}

interface SheetProps {
  target: Class;
  lessons: LessonColumn[];
  rows: AttendanceRow[];
}

/** Whoever books single lessons is listed only where they have one, with the other boxes struck out. */
const isStruck = ({ isBookedOnly, cells }: AttendanceRow, { number }: LessonColumn): boolean =>
  isBookedOnly && cells[number - 1]?.index === CellIndex.notEnrolled;

function Sheet({ target, lessons, rows }: SheetProps): ReactNode {
  const { className, schoolName, courseName, classroomName, teacherName } = target;
  const boxes = lessons.map(({ number }) => <td key={number} />);
  const listed = rows.filter((row) => lessons.some((lesson) => !isStruck(row, lesson)));
  const lines = [...listed, ...Array<undefined>(SPARE_LINES)];
  return (
    <section>
      <h1>{className} 点名册</h1>
      <p>{[schoolName, courseName, classroomName, teacherName].filter(Boolean).join(' · ')}</p>
      <table>
        <thead>
          <tr>
            <th className="line">序</th>
            <th className="name">姓名</th>
            {lessons.map(({ number, title, startDate }) => (
              <th key={number}>
                {title}
                <br />
                {startDate?.slice(5)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((row, at) => (
            <tr key={at}>
              <td>{at + 1}</td>
              <td>
                {row?.studentName}
                {row?.isBookedOnly && '（约）'}
              </td>
              {lessons.map((lesson) => (
                <td key={lesson.number}>{row && isStruck(row, lesson) && '—'}</td>
              ))}
            </tr>
          ))}
          <tr>
            <td colSpan={2}>教师签名</td>
            {boxes}
          </tr>
        </tbody>
      </table>
      <p>到课 √　迟到 △　请假 ○　缺勤 ×　补课写“补”</p>
    </section>
  );
}
