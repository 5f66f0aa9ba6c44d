import type { ReactNode } from 'react';
import { numberingOf, seats, SeatType, type Class, type Seat } from '@shared/teaching';
import { useFetch } from '@kit/api';
import { PrintButton, type PrintDocument } from '@kit/print';

const PRINTABLE_MM = 170;
const LARGEST_CELL_MM = 24;

const css = `
  h2, .stage { text-align: center }
  .stage { width: 60mm; margin: 4mm auto; border: 0.3mm solid; border-radius: 0 0 5mm 5mm }
  table { margin: auto; table-layout: fixed; border-collapse: separate; border-spacing: 0.4mm }
  th, td { padding: 0; font-weight: normal; line-height: 1.1; text-align: center; overflow-wrap: anywhere; border: 0 }
  td.seat { border: 0.25mm solid }
  tr { break-inside: avoid }`;

function chartOf(target: Class, all: Seat[]): PrintDocument {
  const { rows, columns } = numberingOf(all);
  const upTo = (used: Map<number, number>): number[] =>
    Array.from({ length: Math.max(...used.keys()) }, (_unused, at) => at + 1);
  const [xs, ys] = [upTo(columns), upTo(rows)];
  const cellMm = Math.min(PRINTABLE_MM / (xs.length + 1), LARGEST_CELL_MM);
  const seatAt = new Map(all.map((seat) => [`${seat.x} ${seat.y}`, seat]));

  function cell(x: number, y: number): ReactNode {
    const seat = seatAt.get(`${x} ${y}`);
    return (
      <td key={x} className={seat && 'seat'}>
        {seat?.type === SeatType.locked ? '×' : seat?.studentName}
      </td>
    );
  }

  const body = (
    <>
      <h2>{target.className} 座位表</h2>
      <p style={{ textAlign: 'center' }}>
        {[target.schoolName, target.classroomName, target.teacherName].filter(Boolean).join(' · ')}
      </p>
      <div className="stage">讲台方向</div>
      <table
        style={{
          width: `${cellMm * (xs.length + 1)}mm`,
          fontSize: `${Math.max(Math.min(cellMm / 4.4, 4), 1.8)}mm`,
        }}
      >
        <thead>
          <tr>
            {[0, ...xs].map((x) => (
              <th key={x}>{columns.get(x)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ys.map((y) => (
            <tr key={y} style={{ height: `${cellMm * (rows.has(y) ? 0.7 : 0.3)}mm` }}>
              <th>{rows.get(y)}</th>
              {xs.map((x) => cell(x, y))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
  return { kind: 'seatChart', papers: ['A4'], title: `${target.className}座位表`, css, body };
}

export function SeatChartButton({ target }: { target: Class }): ReactNode {
  const fetch = useFetch();
  const { id: classId, seatTemplateId: id } = target;
  if (!id) return null;
  const prepare = (): Promise<PrintDocument | undefined> =>
    fetch(seats.plan, { id, classId }).then((plan) => plan && chartOf(target, plan.seats));
  return (
    <PrintButton heading="打印座位表" prepare={prepare}>
      座位表
    </PrintButton>
  );
}
