import { Space } from 'antd';
import { useState, type ReactNode } from 'react';
import type { ResultOf } from '@shared/platform';
import { Move, moves } from '@shared/moving';
import { useSession } from '@base/login/session';
import { useCommand, useFetch } from '@kit/api';
import { ActionButton, Dialog } from '@kit/controls';
import { Hint } from '@kit/display';
import { PrintButton, type PrintDocument } from '@kit/print';
import { proofDocument, slipsDocument } from './documents';

export function BookedActions({ move }: { move: Move }): ReactNode {
  const { id, proof } = move;
  const { organisationName } = useSession();
  const [fetchOnce, undo] = [useFetch(), useCommand(moves.undo)];
  const [obstacles, setObstacles] = useState<ResultOf<typeof moves.obstacles>>([]);

  async function slips(): Promise<PrintDocument | undefined> {
    const found = await fetchOnce(moves.slips, { id });
    return found && slipsDocument(organisationName, move, found);
  }

  async function tryToUndo(): Promise<void> {
    const found = await fetchOnce(moves.obstacles, { id });
    if (found?.length === 0) await undo({ id });
    else setObstacles(found ?? []);
  }

  return (
    <Space>
      {proof && (
        <PrintButton prepare={() => proofDocument(organisationName, move, proof)}>
          打印对账单
        </PrintButton>
      )}
      <PrintButton
        obstacle={proof?.whole.ours.rowCount === 0 ? '这次迁入没有余额' : undefined}
        prepare={slips}
      >
        打印家长确认单
      </PrintButton>
      <ActionButton danger onClick={tryToUndo}>
        撤销迁入
      </ActionButton>
      {obstacles.length > 0 && (
        <Dialog title="不能整体撤销" onClose={() => setObstacles([])}>
          <p>迁入之后已经有了这些记录，撤销会让它们失去依据：</p>
          <ul>
            {obstacles.map(({ what, count, names }) => (
              <li key={what}>
                {what} {count} 条
                {names.length > 0 && `：${names.join('、')}${count > names.length ? '等' : ''}`}
              </li>
            ))}
          </ul>
          <Hint>个别余额不对，可以在“收费记录”里作废那一笔，再迁入更正后的表格。</Hint>
        </Dialog>
      )}
    </Space>
  );
}
