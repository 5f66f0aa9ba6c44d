// A grid's cells are plain buttons until one is edited, since hundreds of live controls are slow to draw.
import { Input, Select } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import type { Answer } from '@kit/api';
import './cells.css';

interface CellProps<Value> {
  label: string;
  children: ReactNode;
  /** Without it, the cell can only be read. */
  onSave?: (value: Value) => Promise<Answer<unknown>>;
}

function Cell({
  label,
  children,
  isEditable,
  editor,
}: Omit<CellProps<never>, 'onSave'> & {
  isEditable: boolean;
  editor: (close: (keepsFocus?: boolean) => void) => ReactNode;
}): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  const [button, setButton] = useState<HTMLButtonElement | null>(null);
  if (!isEditable) return children;

  function close(keepsFocus = false): void {
    setIsEditing(false);
    if (keepsFocus) button?.focus();
  }

  return (
    <div className="grid-cell">
      <button
        ref={setButton}
        type="button"
        title={`修改${label}`}
        onClick={() => setIsEditing(true)}
      >
        {children || <span className="grid-cell-blank">选择</span>}
      </button>
      {isEditing && <div className="grid-cell-editor">{editor(close)}</div>}
    </div>
  );
}

/** What the server refuses stays in the box, to be put right. */
export function TypedCell({
  value,
  onSave,
  ...cell
}: CellProps<string> & { value: string | number | null }): ReactNode {
  const first = String(value ?? '');
  const settled = useRef<string>(undefined);

  async function save(typed: string, close: () => void): Promise<void> {
    if (typed === settled.current) return;
    settled.current = typed;
    if (typed === first || !(await onSave?.(typed))?.failure) close();
  }

  const editor = (close: (keepsFocus?: boolean) => void): ReactNode => (
    <Input
      autoFocus
      size="small"
      aria-label={cell.label}
      defaultValue={first}
      onFocus={({ target }) => {
        settled.current = undefined;
        target.select();
      }}
      onBlur={({ target }) => void save(target.value, close)}
      onPressEnter={({ currentTarget }) => void save(currentTarget.value, () => close(true))}
      onKeyDown={({ key, currentTarget }) => {
        if (key !== 'Escape') return;
        settled.current = currentTarget.value;
        close(true);
      }}
    />
  );
  return <Cell {...cell} isEditable={Boolean(onSave)} editor={editor} />;
}

interface ChoiceProps extends CellProps<string | null> {
  /** Several are joined by commas, and saved when the list closes. */
  value: string | null;
  options: { value: string; label: string }[];
  isSeveral?: boolean;
}

function Choice({
  label,
  value,
  options,
  isSeveral,
  onSave,
  close,
}: ChoiceProps & { close: (keepsFocus: boolean) => void }): ReactNode {
  const [chosen, setChosen] = useState(value?.split(',') ?? []);

  const isDone = useRef(false);

  /** Giving the focus back blurs the box, which must not finish again. */
  function finish(values: string[] | undefined, keepsFocus = true): void {
    if (isDone.current) return;
    isDone.current = true;
    close(keepsFocus);
    if (values && values.join() !== (value ?? '')) void onSave?.(values.join() || null);
  }

  return (
    <Select<string[] | string>
      autoFocus
      open
      size="small"
      aria-label={label}
      mode={isSeveral ? 'multiple' : undefined}
      showSearch={{ optionFilterProp: 'label' }}
      style={isSeveral ? { minWidth: 160 } : undefined}
      popupMatchSelectWidth={false}
      value={isSeveral ? chosen : chosen[0]}
      options={options}
      onChange={(picked) => (Array.isArray(picked) ? setChosen(picked) : finish([picked]))}
      onBlur={() => finish(chosen, false)}
      onKeyDown={({ key }) => key === 'Escape' && finish(undefined)}
    />
  );
}

export function ChoiceCell(props: ChoiceProps): ReactNode {
  return (
    <Cell
      {...props}
      isEditable={Boolean(props.onSave)}
      editor={(close) => <Choice {...props} close={close} />}
    />
  );
}
