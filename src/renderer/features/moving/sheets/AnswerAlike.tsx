import type { ReactNode } from 'react';
import { moves, MoveSheet, SheetSettings } from '@shared/moving';
import { useCommand } from '@kit/api';
import { ActionButton } from '@kit/controls';

const SHARED = ['campus', 'valuation', 'repeatedCredit', 'namesakes'] as const;

/** A workbook with a sheet for each class asks the same questions on every one. */
export function AnswerAlike({
  settings,
  others,
}: {
  settings: SheetSettings;
  others: MoveSheet[];
}): ReactNode {
  const setSheet = useCommand(moves.setSheet);
  const waiting = others.flatMap(({ id, asks, source }) => {
    const open = SHARED.filter(
      (ask) => settings[ask] && asks.includes(ask) && !source?.settings[ask],
    );
    const answers: Partial<SheetSettings> = Object.fromEntries(
      open.map((ask) => [ask, settings[ask]]),
    );
    return open.length > 0 ? { sheetId: id, ...answers } : [];
  });
  return (
    waiting.length > 0 && (
      <ActionButton size="small" onClick={() => Promise.all(waiting.map((one) => setSheet(one)))}>
        另外 {waiting.length} 张没选的表也这样选
      </ActionButton>
    )
  );
}
