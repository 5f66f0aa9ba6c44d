import {
  BoldOutlined,
  ClearOutlined,
  FontSizeOutlined,
  ItalicOutlined,
  OrderedListOutlined,
  UnderlineOutlined,
  UnorderedListOutlined,
} from '@ant-design/icons';
import { Button } from 'antd';
import { useEffect, useRef, type ComponentType, type ReactNode } from 'react';
import { EditorContent, useEditor, type ChainedCommands } from '@tiptap/react';
import StarterKit from '@tiptap/starter-kit';
import { WEB_LINK } from '@shared/platform';
import './rich-text.css';

interface Tool {
  label: string;
  Icon: ComponentType;
  /** The editor's name for what it switches. */
  mark?: string;
  apply: (chain: ChainedCommands) => ChainedCommands;
}

const tools: Tool[] = [
  {
    label: '小标题',
    Icon: FontSizeOutlined,
    mark: 'heading',
    apply: (chain) => chain.toggleHeading({ level: 3 }),
  },
  { label: '加粗', Icon: BoldOutlined, mark: 'bold', apply: (chain) => chain.toggleBold() },
  { label: '斜体', Icon: ItalicOutlined, mark: 'italic', apply: (chain) => chain.toggleItalic() },
  {
    label: '下划线',
    Icon: UnderlineOutlined,
    mark: 'underline',
    apply: (chain) => chain.toggleUnderline(),
  },
  {
    label: '分点',
    Icon: UnorderedListOutlined,
    mark: 'bulletList',
    apply: (chain) => chain.toggleBulletList(),
  },
  {
    label: '编号',
    Icon: OrderedListOutlined,
    mark: 'orderedList',
    apply: (chain) => chain.toggleOrderedList(),
  },
  { label: '清除格式', Icon: ClearOutlined, apply: (chain) => chain.unsetAllMarks().clearNodes() },
];

const extensions = [
  StarterKit.configure({
    heading: { levels: [2, 3] },
    link: {
      openOnClick: false,
      defaultProtocol: 'https',
      shouldAutoLink: (url) => WEB_LINK.test(url),
    },
  }),
];

interface Props {
  label: string;
  value?: string;
  onChange?: (html: string) => void;
}

export function RichTextInput({ label, value, onChange }: Props): ReactNode {
  const shown = useRef(value);
  const editor = useEditor({
    extensions,
    content: value,
    shouldRerenderOnTransaction: true,
    editorProps: {
      attributes: {
        class: 'rich-text',
        role: 'textbox',
        'aria-label': label,
        'aria-multiline': 'true',
      },
    },
    onUpdate({ editor: edited }) {
      shown.current = edited.isEmpty ? '' : edited.getHTML();
      onChange?.(shown.current);
    },
  });
  // Only a value that the form has set by itself: echoing the user's own would move the cursor.
  useEffect(() => {
    if (value === shown.current) return;
    shown.current = value;
    editor.commands.setContent(value ?? '', { emitUpdate: false });
  }, [editor, value]);

  return (
    <div className="rich-text-input">
      <div role="toolbar" aria-label="文字格式">
        {tools.map(({ label: name, Icon, mark, apply }) => {
          const isOn = mark === undefined ? undefined : editor.isActive(mark);
          return (
            <Button
              key={name}
              size="small"
              tabIndex={-1}
              color={isOn ? 'primary' : 'default'}
              variant={isOn ? 'filled' : 'text'}
              title={name}
              aria-label={name}
              aria-pressed={isOn}
              icon={<Icon />}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => apply(editor.chain().focus()).run()}
            />
          );
        })}
      </div>
      <EditorContent editor={editor} />
    </div>
  );
}
