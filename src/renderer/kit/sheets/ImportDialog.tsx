import { useState, type ReactNode } from 'react';
import type { ImportEndpoints } from '@shared/platform';
import { feedback } from '@base/feedback';
import { Dialog } from '../controls/Dialog';
import { useClose } from '../display/Overlays';
import { ChooseWorkbook, type Workbook } from './ChooseWorkbook';
import { ImportOutcome, ImportUnderWay } from './ImportOutcome';
import { ImportPreviewStep } from './preview/ImportPreviewStep';
import type { ColumnKeeping } from './preview/KeepColumn';
import { useImport } from './use-import';

/** Choose a file, check the preview, import. Nothing is written before the last step. */
export default function ImportDialog({
  sheets,
  scope,
}: {
  sheets: ImportEndpoints & ColumnKeeping;
  scope: object | undefined;
}): ReactNode {
  const onClose = useClose();
  const [workbook, setWorkbook] = useState<Workbook>();
  const { running, result: latest, failure, start } = useImport(sheets.import);
  const [dismissed, setDismissed] = useState<typeof latest>();
  const result = latest === dismissed ? undefined : latest;
  const isPreviewing = workbook && !running && !result;

  function close(): void {
    if (running && !running.isOutOfTouch) feedback.warning('正在导入。要中途停下，请点“取消导入”');
    else onClose();
  }

  return (
    <Dialog title={sheets.import.summary} width={isPreviewing ? 1120 : 620} onClose={close}>
      {!workbook && <ChooseWorkbook sheets={sheets} scope={scope} onRead={setWorkbook} />}
      {/* Kept while hidden, so that the matching survives a failed import. */}
      <div hidden={!isPreviewing}>
        {workbook && (
          <ImportPreviewStep
            endpoint={sheets.preview}
            keepingDialog={sheets.keepingDialog}
            workbook={workbook}
            scope={scope}
            isPaused={!isPreviewing}
            complaint={failure?.order.file === workbook.file ? failure.message : undefined}
            onBack={() => setWorkbook(undefined)}
            onConfirm={(order) => start({ ...scope, ...order })}
          />
        )}
      </div>
      {running && <ImportUnderWay {...running} />}
      {result && (
        <ImportOutcome result={result} onBack={() => setDismissed(result)} onClose={onClose} />
      )}
    </Dialog>
  );
}
