import type { ButtonProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { feedback } from '@base/feedback';
import { ActionButton } from '../controls/ActionButton';
import { PrintDialog } from './PrintDialog';
import type { PrintDocument } from './sheet';

interface Props extends Pick<ButtonProps, 'type' | 'title' | 'icon' | 'disabled' | 'children'> {
  /** Of the preview. By default it names the document. */
  heading?: string;
  /** Why there is nothing to print just now, which a click then says. */
  obstacle?: string;
  /** Gives nothing if its call was refused. */
  prepare: () => PrintDocument | Promise<PrintDocument | undefined>;
}

/** Fetches what is to be printed, and then previews it. */
export function PrintButton({ heading, obstacle, prepare, ...button }: Props): ReactNode {
  const [document, setDocument] = useState<PrintDocument>();
  const close = (): void => setDocument(undefined);
  return (
    <>
      <ActionButton
        {...button}
        onClick={async () => (obstacle ? feedback.warning(obstacle) : setDocument(await prepare()))}
      />
      {document && (
        <PrintDialog
          title={heading ?? `打印${document.title}`}
          document={document}
          onPrinted={close}
          onClose={close}
        />
      )}
    </>
  );
}
