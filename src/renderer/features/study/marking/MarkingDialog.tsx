import { useState, type ReactNode } from 'react';
import { libraryKinds } from '@shared/curriculum';
import { papersOf } from '@shared/study';
import { confirmDiscard } from '@base/feedback';
import { useRead } from '@kit/api';
import { Dialog } from '@kit/controls';
import { Loaded } from '@kit/display';
import { useUnsaved } from '@kit/page';
import type { OfKind } from '@features/curriculum';
import { MarkingForm } from './MarkingForm';

interface Props extends OfKind {
  id: string;
  /** Gives way to the next paper that waits, or closes. */
  onNext: () => Promise<void>;
  onClose: () => void;
}

export function MarkingDialog({ kind, id, onNext, onClose }: Props): ReactNode {
  const { get, mark } = papersOf[kind];
  const reading = useRead(get, { id }, { uncached: true });
  const [changedId, setChangedId] = useState<string>();
  const isChanged = changedId === id;
  useUnsaved(isChanged);

  async function leave(action: string, go: () => unknown): Promise<void> {
    if (!isChanged || (await confirmDiscard(action))) await go();
  }

  return (
    <Dialog
      title={`${libraryKinds[kind]}批改`}
      width={860}
      onClose={() => void leave('关闭', onClose)}
    >
      <Loaded reading={{ ...reading, data: reading.current }}>
        {(paper) => (
          <MarkingForm
            key={paper.id}
            endpoint={mark}
            paper={paper}
            onChange={() => setChangedId(id)}
            onSkip={() => leave('跳过', onNext)}
            onSaved={(goesOn) => (goesOn ? onNext() : onClose())}
          />
        )}
      </Loaded>
    </Dialog>
  );
}
