import { CameraOutlined } from '@ant-design/icons';
import { Alert, Button, Flex, Input, Tag } from 'antd';
import { useRef, type ReactNode } from 'react';
import { feedbackLimits } from '@shared/family';
import { Pictures } from './Pictures';
import type { Draft } from './use-drafts';
import type { Photos } from './use-photos';

interface Props {
  draft: Draft;
  photos: Photos;
  title: ReactNode;
  placeholder: string;
  rows: number;
  isLocked: boolean;
  /** Shown in place of the way to add any. */
  whyNoPictures?: string;
  children?: ReactNode;
}

function Standing({ part, isEdited }: Draft): ReactNode {
  if (isEdited) return <Tag color="warning">未发送</Tag>;
  return (part.text ?? part.pictures[0]) && <Tag color="success">已发送</Tag>;
}

function Contest({ part, know, takeTheirs }: Draft): ReactNode {
  return (
    <Alert
      type="warning"
      title={`您写的时候，${part.teacherName}${part.text ? '发出了另一段：' : '撤回了原来的文字'}`}
      description={
        <>
          <p className="feedback-text">{part.text}</p>
          <Flex gap={8} wrap>
            <Button onClick={takeTheirs}>不要我写的</Button>
            <Button onClick={() => know(part.text ?? '')}>改用我写的</Button>
          </Flex>
        </>
      }
    />
  );
}

export function PartEditor(props: Props): ReactNode {
  const { draft, photos, isLocked, whyNoPictures } = props;
  const whom = draft.part.studentName ?? '全班';
  const picker = useRef<HTMLInputElement>(null);
  return (
    <section className="feedback-part" aria-label={`给${whom}`}>
      <header>
        <strong>{props.title}</strong>
        <Standing {...draft} />
        {whyNoPictures ? (
          <small>{whyNoPictures}</small>
        ) : (
          <Button
            icon={<CameraOutlined aria-hidden />}
            disabled={isLocked || photos.roomIn(draft) <= 0}
            onClick={() => picker.current?.click()}
          >
            加照片
          </Button>
        )}
        <input
          ref={picker}
          hidden
          multiple
          type="file"
          accept="image/*"
          onChange={({ target }) => {
            photos.add(draft, [...(target.files ?? [])]);
            // Or the same photo could not be chosen again.
            target.value = '';
          }}
        />
      </header>
      {props.children}
      <Input.TextArea
        aria-label={`写给${whom}的话`}
        placeholder={props.placeholder}
        autoSize={{ minRows: props.rows }}
        count={{
          max: feedbackLimits.textLength,
          show: draft.text.length > feedbackLimits.textLength,
        }}
        readOnly={isLocked}
        value={draft.text}
        onChange={({ target }) => draft.write(target.value)}
      />
      {draft.isContested && <Contest {...draft} />}
      <Pictures
        part={draft.part}
        ids={draft.pictureIds}
        onRemove={isLocked ? undefined : draft.removePicture}
      />
    </section>
  );
}
