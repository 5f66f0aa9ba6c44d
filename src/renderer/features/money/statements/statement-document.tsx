import { dayIn, formatYuan, labelOf, type Labels } from '@shared/platform';
import { postingKinds, type ChildAccount, type StatementLine } from '@shared/money';
import type { PrintDocument } from '@kit/print';

export const accountOf = ({ className, kind }: StatementLine): string | null =>
  className ?? (kind === 'goods' ? null : '账户余额');

interface Facts {
  children: ChildAccount[];
  /** Oldest first. */
  lines: StatementLine[];
  payMethods: Labels;
  period: string;
  today: string;
}

const css = `
  h1 { margin: 0; font-size: 16pt; text-align: center }
  h2 { margin: 5mm 0 1.5mm; font-size: 11pt }
  p { margin: 1mm 0; text-align: center }
  th, td { padding: 1mm 1.5mm; border: 1px solid black; font-size: 9pt; text-align: left }
  th, .whole { white-space: nowrap }`;

/** For the family, so it leaves out the notes that staff write. */
export function statementDocument({
  children,
  lines,
  payMethods,
  period,
  today,
}: Facts): PrintDocument {
  const body = (
    <>
      <h1>家庭对账单</h1>
      <p>{children.map(({ name }) => name).join('、')}</p>
      <h2>截至 {today} 的剩余与欠费（元）</h2>
      <table>
        <thead>
          <tr>
            <th>学员</th>
            <th>还剩</th>
            <th className="number">剩余学费</th>
            <th className="number">余额</th>
            <th className="number">欠费</th>
          </tr>
        </thead>
        <tbody>
          {children.map(({ id, name, left, unpaidLessons, ...amounts }) => (
            <tr key={id}>
              <td className="whole">{name}</td>
              <td>
                {[...left, ...(unpaidLessons > 0 ? [`有 ${unpaidLessons} 节课还没缴费`] : [])].join(
                  '；',
                )}
              </td>
              <td className="number">{formatYuan(amounts.residueAmount)}</td>
              <td className="number">{formatYuan(amounts.creditAmount)}</td>
              <td className="number">{formatYuan(amounts.arrearsAmount)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h2>资金往来（{period}）</h2>
      <table>
        <thead>
          <tr>
            <th>日期</th>
            <th>学员</th>
            <th>账户</th>
            <th>项目</th>
            <th className="number">金额</th>
            <th>方式</th>
            <th>校区</th>
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={line.id}>
              <td className="whole">{dayIn(line.createTime)}</td>
              <td className="whole">{line.studentName}</td>
              <td>{accountOf(line)}</td>
              <td className="whole">{postingKinds[line.kind]}</td>
              <td className="number">{formatYuan(line.amount)}</td>
              <td className="whole">{line.payMethod && labelOf(payMethods, line.payMethod)}</td>
              <td>{line.schoolName}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
  return { kind: 'statement', papers: ['A4'], title: '家庭对账单', css, body };
}
