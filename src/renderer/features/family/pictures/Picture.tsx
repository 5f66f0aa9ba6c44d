import { Alert, Button, Flex, Spin } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { copyPicture, draw, markupOf, WIDTH_PX } from './draw';
import './preview.css';

interface Props {
  title: string;
  /** Beside the preview, above its button. */
  choices: ReactNode;
  children: ReactNode;
}

/** The preview is the very picture that is copied, so a browser's own menu can copy or save it too. */
export function Picture({ title, choices, children }: Props): ReactNode {
  const markup = markupOf(children);
  const [drawn, setDrawn] = useState<{ markup: string; url?: string }>();
  const [copy, setCopy] = useState<{ markup: string; isDone: boolean }>();
  useEffect(() => {
    let isWanted = true;
    void draw(markup)
      .catch(() => undefined)
      .then((url) => isWanted && setDrawn({ markup, url }));
    return () => void (isWanted = false);
  }, [markup]);
  const url = drawn?.markup === markup ? drawn.url : undefined;
  const outcome = copy?.markup === markup ? copy : undefined;

  return (
    <Flex gap={20} wrap align="start">
      <div className="picture-preview" role="region" aria-label="预览" tabIndex={0}>
        {!drawn && <Spin />}
        {drawn?.url && <img src={drawn.url} width={WIDTH_PX} alt={title} />}
        {drawn && !drawn.url && (
          <Alert type="error" showIcon title="这个浏览器画不出图片，请改用桌面版或 Chrome" />
        )}
      </div>
      <Flex vertical gap={16} flex="1 1 200px">
        {choices}
        <Button
          type="primary"
          disabled={!url}
          onClick={() => url && void copyPicture(url).then((isDone) => setCopy({ markup, isDone }))}
        >
          复制图片
        </Button>
        {outcome?.isDone && (
          <Alert type="success" showIcon title="已复制。请粘贴到和这位家长的聊天里，不要发到群里" />
        )}
        {outcome?.isDone === false && (
          <Alert
            type="warning"
            showIcon
            title="浏览器不让复制。请在图片上点右键或长按，选择复制或保存"
          />
        )}
      </Flex>
    </Flex>
  );
}
