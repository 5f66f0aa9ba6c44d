import { FamilySlip, FIGURE_NAMES, figureTitles, Move, Proof } from '@shared/moving';
import type { PrintDocument } from '@kit/print';
import { figureText, ProofTables } from './ProofTables';
import { verdictOn } from './ProofView';
import pagesCss from './pages.css?inline';
import proofCss from './proof.css?inline';

const PAGE = {
  kind: 'moveIn',
  papers: ['A4'],
  css: proofCss + pagesCss,
} satisfies Partial<PrintDocument>;

export function proofDocument(
  organisationName: string,
  { bookTime }: Move,
  proof: Proof,
): PrintDocument {
  const body = (
    <>
      <h1>{organisationName} 迁入对账单</h1>
      <p>迁入时间：{bookTime}</p>
      <p>{verdictOn(proof)}</p>
      <ProofTables proof={proof} />
      <footer>
        <span>经办人签字：</span>
        <span>复核人签字：</span>
      </footer>
    </>
  );
  return { ...PAGE, title: '迁入对账单', body };
}

export function slipsDocument(
  organisationName: string,
  { bookTime }: Move,
  slips: FamilySlip[],
): PrintDocument {
  const body = slips.map(({ id, campus, phone, lines }) => (
    <section key={id} className="slip">
      <h1>{organisationName} 余额确认单</h1>
      <p>
        {campus}
        {phone && `，家长电话尾号 ${phone.slice(-4)}`}。我们已更换系统，截至{' '}
        {bookTime?.slice(0, 10)} 您家的余额如下，请核对。
      </p>
      <table className="proof">
        <thead>
          <tr>
            <th>学员</th>
            <th>班级或课包</th>
            {FIGURE_NAMES.map((name) => (
              <th key={name} className="number">
                {figureTitles[name]}
              </th>
            ))}
            <th>有效期至</th>
          </tr>
        </thead>
        <tbody>
          {lines.map((line, at) => (
            <tr key={at}>
              <td>{line.studentName}</td>
              <td>{line.what}</td>
              {FIGURE_NAMES.map((name) => (
                <td key={name} className="number">
                  {line[name] !== 0 && figureText(name, line[name])}
                </td>
              ))}
              <td>{line.endDate}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <footer>
        <span>家长签字：</span>
        <span>日期：</span>
      </footer>
    </section>
  ));
  return { ...PAGE, title: '余额确认单', body };
}
