// What receipts and refund slips are made of.
import type { ReactNode } from 'react';
import { dayIn, formatYuan } from '@shared/platform';
import type { PrintDocument } from '@kit/print';
import css from './receipt.css?inline';

export const voucherPaper: Pick<PrintDocument, 'papers' | 'css'> = {
  papers: ['A5', 'A4', 'roll80', 'roll58'],
  css,
};

export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <p>
      <span>{label}：</span>
      <span>{children}</span>
    </p>
  );
}

/** Says so where the money counts for a later day than the one on the paper. */
export function BookedOn({
  createTime,
  businessDay,
}: Record<'createTime' | 'businessDay', string>): ReactNode {
  return (
    businessDay !== dayIn(createTime) && <Fact label="入账日期">{businessDay}（当天已日结）</Fact>
  );
}

export function Line({
  name,
  quantity,
  unitPrice,
  amount,
}: {
  name: string;
  quantity?: string;
  unitPrice?: number;
  amount: number;
}): ReactNode {
  return (
    <tr>
      <td>{name}</td>
      <td className="number">{quantity}</td>
      <td className="number">{unitPrice !== undefined && formatYuan(unitPrice)}</td>
      <td className="number">{formatYuan(amount)}</td>
    </tr>
  );
}

export function Total({ label, amount }: { label: string; amount: number }): ReactNode {
  return (
    <tr className="total">
      <td colSpan={3}>{label}</td>
      <td className="number">{formatYuan(amount)}</td>
    </tr>
  );
}

export function Lines({ children }: { children: ReactNode }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th>项目</th>
          <th className="number">数量</th>
          <th className="number">单价</th>
          <th className="number">金额（元）</th>
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
