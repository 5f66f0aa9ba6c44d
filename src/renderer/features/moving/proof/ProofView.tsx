import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { formatYuan } from '@shared/platform';
import { isEven, Proof } from '@shared/moving';
import { ProofTables } from './ProofTables';
import './proof.css';

export function verdictOn({ whole: { ours }, differences, totals }: Proof): string {
  const uneven = totals.filter(({ stated, summed }) => stated !== summed).length;
  const faults = [
    differences.length > 0 && `${differences.length} 处差异`,
    uneven > 0 && `${uneven} 个合计数和各行相加不符`,
  ].filter(Boolean);
  const figures = `${ours.units} 课时，余额 ${formatYuan(ours.heldAmount)} 元，欠费 ${formatYuan(ours.arrearsAmount)} 元`;
  return faults.length > 0
    ? `有 ${faults.join('，')}。本系统：${figures}`
    : `和表格完全一致：${figures}`;
}

export function ProofSummary({ proof }: { proof: Proof }): ReactNode {
  return <Alert type={isEven(proof) ? 'success' : 'warning'} showIcon title={verdictOn(proof)} />;
}

export function ProofView({ proof }: { proof: Proof }): ReactNode {
  return (
    <div className="stack">
      <ProofSummary proof={proof} />
      <ProofTables proof={proof} />
    </div>
  );
}
