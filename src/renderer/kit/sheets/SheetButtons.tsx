import { lazy, type ReactNode } from 'react';
import {
  dateOf,
  files,
  type ExportEndpoints,
  type ImportEndpoints,
  type SheetEndpoints,
  type StoredExportEndpoint,
} from '@shared/platform';
import type { Saving } from '@shared/host/bridge';
import { feedback } from '@base/feedback';
import { bridge } from '@base/host/bridge';
import { useFetch } from '../api/use-command';
import { ActionButton } from '../controls/ActionButton';
import { DialogButton } from '../controls/DialogButton';
import { reportSaving } from '../controls/saving';
import type { List } from '../list/use-list';

const ImportDialog = lazy(() => import('./ImportDialog'));

interface ListExportProps {
  endpoint: Pick<StoredExportEndpoint, 'access' | 'sheet'>;
  list: List<unknown>;
  save: (input: Record<string, unknown>, name: string) => Promise<Saving>;
}

/** The selected rows; with none selected, every page of the current filter. */
function ListExport({ endpoint, list, save }: ListExportProps): ReactNode {
  const { selection, input, total } = list;

  async function exportList(): Promise<void> {
    if (total === 0) return feedback.warning('没有可以导出的记录');
    const name = `${endpoint.sheet.label} ${dateOf(Date.now())}.xlsx`;
    reportSaving(
      await save({ ...input, selections: selection.join() || undefined }, name),
      '导出成功',
    );
  }

  const scope =
    selection.length > 0 ? `所选的 ${selection.length} 条` : `当前筛选的全部 ${total} 条`;
  return (
    <ActionButton access={endpoint.access} title={`导出${scope}`} onClick={exportList}>
      导出
    </ActionButton>
  );
}

export function ExportButton({
  sheets: { exportRows, exportXls },
  list,
}: {
  sheets: ExportEndpoints;
  list: List<unknown>;
}): ReactNode {
  const save: ListExportProps['save'] = (input, name) =>
    exportRows.sheet.isExtended
      ? bridge.download({ path: exportXls.path, input, name })
      : bridge.exportWorkbook({ path: exportRows.path, input, name });
  return <ListExport endpoint={exportRows} list={list} save={save} />;
}

/** The same, for a list whose workbook the server builds. */
export function StoredExportButton({
  endpoint,
  list,
}: {
  endpoint: StoredExportEndpoint;
  list: List<unknown>;
}): ReactNode {
  const fetchOnce = useFetch();

  async function save(input: Record<string, unknown>, name: string): Promise<Saving> {
    const path = await fetchOnce(endpoint, input);
    // A refusal has been shown already.
    if (!path) return { status: 'cancelled' };
    return bridge.download({ path: files.download.path, input: { path }, name });
  }
  return <ListExport endpoint={endpoint} list={list} save={save} />;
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
  return (
    <DialogButton
      access={sheets.import.access}
      dialog={<ImportDialog sheets={sheets} scope={scope} />}
    >
      {children}
    </DialogButton>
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
