import type { ReactNode } from 'react';
import { useStored } from '@base/host/use-stored';
import { ColumnChooser } from './ColumnChooser';
import { ColumnLayout, inOrder, isShown, USUAL_LAYOUT, type Arrangeable } from './column-layout';

/** The columns as this user has arranged them, and the button that arranges them. */
export function useColumns<Column extends Arrangeable & { title: ReactNode; minor?: boolean }>(
  memoryKey: string | undefined,
  usual: Column[],
): { columns: Column[]; chooser: ReactNode } {
  const [layout = USUAL_LAYOUT, setLayout] = useStored(
    memoryKey && `${memoryKey}:columns`,
    ColumnLayout,
  );
  const all = inOrder(usual, layout);
  return {
    columns: all
      .filter((column, place) => place === 0 || isShown(column, layout))
      // One that was asked for is never folded away.
      .map((column) => (layout.shown[column.key] ? { ...column, minor: false } : column)),
    chooser: memoryKey && all.length > 1 && (
      <ColumnChooser columns={all} layout={layout} onChange={setLayout} />
    ),
  };
}
