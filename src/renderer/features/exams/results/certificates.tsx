import { labelOf } from '@shared/platform';
import { awards, type Exam, type Winner } from '@shared/exams';
import type { PrintDocument } from '@kit/print';
import css from './certificate.css?inline';

function inWords(date: string): string {
  const [year, month, day] = date.slice(0, 10).split('-').map(Number);
  return `${year} 年 ${month} 月 ${day} 日`;
}

export function certificates(exam: Exam, issuer: string, winners: Winner[]): PrintDocument {
  const body = winners.map((winner) => (
    <section key={winner.id} className="new-page">
      <div className="certificate">
        <h1>获奖证书</h1>
        <p className="winner">
          <strong>{winner.studentName}</strong> 同学：
        </p>
        <p className="citation">
          在 {inWords(exam.examinationDate)}举行的“{exam.examinationName}”中，成绩优异，荣获
        </p>
        <p className="award">{labelOf(awards, winner.award)}</p>
        <p className="citation">特发此证，以资鼓励。</p>
        <footer>
          <div className="serial">
            <div>{winner.schoolName}</div>
            <div>证书编号：{winner.certificateNumber}</div>
          </div>
          <div className="issuer">
            <div>{issuer}</div>
            <div>{inWords(exam.publishTime ?? exam.examinationDate)}</div>
          </div>
        </footer>
      </div>
    </section>
  ));
  return {
    kind: 'certificate',
    papers: ['A4'],
    title: `获奖证书 ${exam.examinationName}`,
    css,
    body,
  };
}
