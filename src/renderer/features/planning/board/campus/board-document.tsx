import type { PrintDocument } from '@kit/print';
import { Band } from '../grid/Band';
import gridCss from '../grid/grid.css?inline';
import { bandsOf, panelsOf, type Board } from '../grid/layout';
import sheetCss from './board-sheet.css?inline';

/** The board as it is shown, less the days without lessons. */
export function boardDocument(title: string, shown: Board): PrintDocument {
  const days = shown.days.filter(({ key }) => shown.tiles.some(({ day }) => day === key));
  const board = { ...shown, days };
  const body = (
    <div className="board">
      <h1>{title}</h1>
      {bandsOf(panelsOf(board)).map((band) => (
        <Band key={band[0]?.key} board={board} panels={band} />
      ))}
    </div>
  );
  return { kind: 'week', papers: ['A4'], title, css: gridCss + sheetCss, body };
}
