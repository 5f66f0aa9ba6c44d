import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { ExportEndpoints, ImportEndpoints, SheetEndpoints } from '@shared/contract/sheets';
import { dateOf } from '@shared/time';
import { bridge } from '../../app/host/bridge';
import { ActionButton } from '../ActionButton';
import { feedback } from '../feedback';
import type { List } from '../list/use-list';
import { reportSaving } from '../saving';

const ImportDialog = lazy(() => import('./ImportDialog'));

/** The selected rows; with none selected, every page of the current filter. */
export function ExportButton({
  sheets: { exportRows },
  list,
}: {
  sheets: ExportEndpoints;
  list: List<unknown>;
}): ReactNode {
  const { selection, input, total } = list;

  async function exportList(): Promise<void> {
    if (total === 0) return feedback.warning('没有可以导出的记录');
    const saving = await bridge.exportWorkbook({
      path: exportRows.path,
      input: { ...input, selections: selection.join() || undefined },
      name: `${exportRows.sheet.label} ${dateOf(Date.now())}.xlsx`,
    });
    reportSaving(saving, '导出成功');
  }

  const scope =
    selection.length > 0 ? `所选的 ${selection.length} 条` : `当前筛选的全部 ${total} 条`;
  return (
    <ActionButton access={exportRows.access} title={`导出${scope}`} onClick={exportList}>
      导出
    </ActionButton>
  );
}

export function ImportButton({
  sheets,
  scope,
  children = '导入',
}: {
  sheets: ImportEndpoints;
  scope?: object;
  children?: ReactNode;
}): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <ActionButton access={sheets.import.access} onClick={() => setIsOpen(true)}>
        {children}
      </ActionButton>
      <Suspense>
        {isOpen && <ImportDialog sheets={sheets} scope={scope} onClose={() => setIsOpen(false)} />}
      </Suspense>
    </>
  );
}

export function SheetButtons({
  sheets,
  list,
  scope,
}: {
  sheets: SheetEndpoints;
  /** What the imported rows belong to. An export has it from the list. */
  scope?: object;
  list: List<unknown>;
}): ReactNode {
  return (
    <>
      <ImportButton sheets={sheets} scope={scope} />
      <ExportButton sheets={sheets} list={list} />
    </>
  );
}
