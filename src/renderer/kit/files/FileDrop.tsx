import { UploadOutlined } from '@ant-design/icons';
import { Button, theme } from 'antd';
import { useState, type DragEvent, type ReactNode } from 'react';
import { Hint } from '../display/Note';
import './files.css';

interface Picking {
  extensions: readonly string[];
  multiple?: boolean;
  /** For a label to point at. */
  id?: string;
  onFiles: (files: File[]) => Promise<void>;
}

/** The system's file dialog. `input` is invisible, but must be rendered. */
export function useFilePicker({ extensions, onFiles, ...attributes }: Picking): {
  open: () => void;
  input: ReactNode;
} {
  const [picker, setPicker] = useState<HTMLInputElement | null>(null);
  const input = (
    <input
      {...attributes}
      ref={setPicker}
      type="file"
      // antd's forms override the `hidden` attribute.
      style={{ display: 'none' }}
      accept={extensions.map((extension) => `.${extension}`).join()}
      onChange={({ target }) => {
        void onFiles(Array.from(target.files ?? []));
        // Otherwise the same file could not be picked again.
        target.value = '';
      }}
    />
  );
  return { open: () => picker?.click(), input };
}

/** `children` says what may be picked or dropped. */
export function FileDrop({ children, ...picking }: Picking & { children: ReactNode }): ReactNode {
  const { token } = theme.useToken();
  const picker = useFilePicker(picking);
  const [isOver, setIsOver] = useState(false);

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') void picking.onFiles(Array.from(event.dataTransfer.files));
  }

  return (
    <div
      className="file-drop"
      style={{
        borderColor: isOver ? token.colorPrimary : token.colorBorder,
        background: token.colorFillAlter,
      }}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <Button data-focus-first icon={<UploadOutlined aria-hidden />} onClick={picker.open}>
        选择文件
      </Button>
      <Hint>
        或把文件拖到这里
        <br />
        {children}
      </Hint>
      {picker.input}
    </div>
  );
}
