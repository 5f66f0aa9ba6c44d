import { UndoOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import { useState, type ReactNode } from 'react';

interface Props {
  label: string;
  /** As it was understood. */
  shown: string;
  /** As it stands in the file. */
  typed: string;
  correction: string | undefined;
  /** Without `text`, the correction is taken back. */
  onCorrect: (text?: string) => void;
}

export function CorrectableCell({ label, shown, typed, correction, onCorrect }: Props): ReactNode {
  const [draft, setDraft] = useState<string>();
  const standing = correction ?? typed;

  function finish(): void {
    if (draft !== standing) onCorrect(draft);
    setDraft(undefined);
  }

  if (draft !== undefined) {
    return (
      <Input
        autoFocus
        size="small"
        aria-label={label}
        value={draft}
        maxLength={2000}
        onChange={(event) => setDraft(event.target.value)}
        onBlur={finish}
        onPressEnter={finish}
        onKeyDown={(event) => {
          if (event.key !== 'Escape') return;
          // Or the dialog would close too.
          event.stopPropagation();
          setDraft(undefined);
        }}
      />
    );
  }
  return (
    <div className="correctable" data-corrected={correction !== undefined}>
      <button type="button" aria-label={`修改${label}`} onClick={() => setDraft(standing)}>
        {shown}
      </button>
      {correction !== undefined && (
        <Button
          type="link"
          size="small"
          title="还原"
          aria-label={`还原${label}`}
          icon={<UndoOutlined />}
          onClick={() => onCorrect()}
        />
      )}
    </div>
  );
}
