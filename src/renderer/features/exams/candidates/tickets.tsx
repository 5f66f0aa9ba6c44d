import type { ReactNode } from 'react';
import type { Candidate, Exam, ExamCampus } from '@shared/exams';
import type { PrintDocument } from '@kit/print';
import { inSeatOrder, venueOf } from './candidate-list';
import css from './tickets.css?inline';

const TICKETS_A_PAGE = 6;

function Ticket({
  exam,
  row,
  campus,
}: {
  exam: Exam;
  row: Candidate;
  campus?: ExamCampus;
}): ReactNode {
  const lines = [
    ['姓名', row.studentName],
    ['考号', row.examinationNumber],
    ['班级', row.className],
    ['时间', `${exam.examinationDate} ${campus?.examTime ?? ''}`],
    ['地点', venueOf(row)],
    ['座号', row.seat],
  ].filter(([, value]) => value);
  return (
    <article>
      <h1>准考证</h1>
      <h2>{exam.examinationName}</h2>
      <dl>
        {lines.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p>{campus?.ticketNotice}</p>
    </article>
  );
}

/** A page never holds two campuses, since each is sent its own. */
function pagesOf(rows: Candidate[]): Candidate[][] {
  const pages: Candidate[][] = [];
  for (const row of rows) {
    const last = pages.at(-1);
    if (last && last.length < TICKETS_A_PAGE && last[0]?.schoolId === row.schoolId) last.push(row);
    else pages.push([row]);
  }
  return pages;
}

export function tickets(exam: Exam, rows: Candidate[], campuses: ExamCampus[]): PrintDocument {
  const body = pagesOf(inSeatOrder(rows)).map((page) => (
    <section key={page[0]?.id} className="new-page tickets">
      {page.map((row) => (
        <Ticket
          key={row.id}
          exam={exam}
          row={row}
          campus={campuses.find(({ schoolId }) => schoolId === row.schoolId)}
        />
      ))}
    </section>
  ));
  return {
    kind: 'admissionTicket',
    papers: ['A4'],
    title: `准考证 ${exam.examinationName}`,
    css,
    body,
  };
}
