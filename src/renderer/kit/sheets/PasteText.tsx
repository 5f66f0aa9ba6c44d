import { Button, Flex, Input } from 'antd';
import { useState, type ReactNode } from 'react';

// With it, even two words are known to be in UTF-8.
const BYTE_ORDER_MARK = '\ufeff';

/** Text from a chat or cells from a spreadsheet, handed on as a file like any other. */
export function PasteText({ onFile }: { onFile: (file: File) => void }): ReactNode {
  const [text, setText] = useState('');
  return (
    <Flex gap={8} align="end">
      <Input.TextArea
        aria-label="粘贴的内容"
        placeholder="也可以粘贴：微信接龙、“姓名：…，电话：…”，或从表格里复制的几行"
        autoSize={{ minRows: 2, maxRows: 6 }}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <Button
        type={text.trim() ? 'primary' : 'default'}
        disabled={!text.trim()}
        onClick={() => onFile(new File([BYTE_ORDER_MARK, text], '粘贴的内容.txt'))}
      >
        读取
      </Button>
    </Flex>
  );
}
