import { CloseOutlined } from '@ant-design/icons';
import { Button, Image } from 'antd';
import type { ReactNode } from 'react';
import { fillPath } from '@shared/platform';
import { lessonFeedback, type FeedbackPart } from '@shared/family';
import { mediaUrlOf } from '@kit/files';
import './feedback.css';

interface Props {
  part: FeedbackPart;
  /** By default, those that were sent. */
  ids?: string[];
  onRemove?: (id: string) => void;
}

export function Pictures({ part, onRemove, ...shown }: Props): ReactNode {
  const { ids = part.pictures.map(({ id }) => id) } = shown;
  const withheld = part.pictures.filter(({ id, isWithheld }) => isWithheld && ids.includes(id));
  if (ids.length === 0) return null;
  return (
    <div className="feedback-pictures">
      <Image.PreviewGroup>
        {ids.map((id, at) => (
          <figure key={id} data-withheld={withheld.some((one) => one.id === id)}>
            <Image
              src={mediaUrlOf(fillPath(lessonFeedback.picture.path, 'id', id))}
              alt={`第 ${at + 1} 张照片`}
              loading="lazy"
            />
            {onRemove && (
              <Button
                shape="circle"
                size="small"
                aria-label={`移除第 ${at + 1} 张照片`}
                icon={<CloseOutlined aria-hidden />}
                onClick={() => onRemove(id)}
              />
            )}
          </figure>
        ))}
      </Image.PreviewGroup>
      {withheld.length > 0 && (
        <p>有监护人撤回了同意，变淡的 {withheld.length} 张可能拍到那个孩子，家长已看不到</p>
      )}
    </div>
  );
}
