import { Card, Typography } from 'antd';
import type { ReactNode } from 'react';
import { Move, moves } from '@shared/moving';
import { useRead } from '@kit/api';
import { Loaded } from '@kit/display';
import { MoveOut } from './MoveOut';
import { OpenMove } from './OpenMove';
import { BookedActions } from './proof/BookedActions';
import { ProofSummary } from './proof/ProofView';
import { AddFiles } from './sheets/AddFiles';
import './moving.css';

export default function MoveIn(): ReactNode {
  return (
    <Loaded reading={useRead(moves.list, {})}>
      {(all) => {
        const open = all.find(({ endTime }) => !endTime);
        return (
          <div className="stack">
            {open ? <OpenMove key={open.id} move={open} /> : <Welcome earlier={all} />}
            <MoveOut />
          </div>
        );
      }}
    </Loaded>
  );
}

function Welcome({ earlier }: { earlier: Move[] }): ReactNode {
  return (
    <div className="stack">
      <Card size="small" title="从旧系统或自己的表格迁入">
        <div className="stack">
          <Typography.Text>
            把旧系统导出的表格，或者自己记账的表格，一起放进来，不分先后，也不必套模板。一张写着孩子、班级和余额的表就够了；缺的校区、课程和班级会一并建好。核对无误之前，不会写入任何内容。
          </Typography.Text>
          <AddFiles />
        </div>
      </Card>
      {earlier.map((move) => (
        <Card
          key={move.id}
          size="small"
          title={`${move.bookTime} 的迁入`}
          extra={<BookedActions move={move} />}
        >
          {move.proof && <ProofSummary proof={move.proof} />}
        </Card>
      ))}
    </div>
  );
}
