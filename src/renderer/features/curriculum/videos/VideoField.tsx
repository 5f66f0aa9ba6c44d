import { Button, Flex, Form, Radio, Typography } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { limits } from '@shared/platform';
import { videos, videoUploads } from '@shared/curriculum';
import { useRead } from '@kit/api';
import { SearchSelect, useMayCall } from '@kit/controls';
import { VideoPlayer } from './VideoPlayer';
import { VideoUpload } from './VideoUpload';

const Choice = { upload: 0, existing: 1, none: 2 } as const;

interface Props {
  /** A video has been chosen here, and its preview is not ready yet. */
  onPreparing: (isPreparing: boolean) => void;
  /** These two come from the `Field` around it. */
  value?: string | null;
  onChange?: (videoId: string | null) => void;
}

/** A lesson's video. It also fills in the form's `durationSeconds`, which only a player can measure. */
export function VideoField({ onPreparing, value, onChange }: Props): ReactNode {
  const form = Form.useFormInstance();
  const mayUpload = useMayCall(videoUploads.start);
  const [choice, setChoice] = useState<number>(Choice.none);
  const [isUploading, setIsUploading] = useState(false);
  const [isChosenHere, setIsChosenHere] = useState(false);
  const title = useRead(videos.get, value ? { id: value } : null).current?.title;
  useEffect(() => () => onPreparing(false), [onPreparing]);

  function choose(videoId: string | null): void {
    form.setFieldValue('durationSeconds', null);
    setIsChosenHere(true);
    onPreparing(videoId !== null);
    onChange?.(videoId);
  }

  function onSettled(seconds: number | null): void {
    if (isChosenHere) form.setFieldValue('durationSeconds', seconds);
    onPreparing(false);
  }

  if (value)
    return (
      <>
        <Flex justify="space-between" align="center">
          <Typography.Text ellipsis>{title}</Typography.Text>
          <Button type="link" size="small" danger onClick={() => choose(null)}>
            移除
          </Button>
        </Flex>
        <VideoPlayer key={value} videoId={value} onSettled={onSettled} />
      </>
    );

  return (
    <Flex vertical gap={8}>
      {!isUploading && (
        <Radio.Group
          value={choice}
          onChange={({ target }) => setChoice(Number(target.value))}
          options={[
            { value: Choice.upload, label: '上传视频', disabled: !mayUpload },
            { value: Choice.existing, label: '选择已上传的视频' },
            { value: Choice.none, label: '没有视频' },
          ]}
        />
      )}
      {choice === Choice.upload && <VideoUpload onActive={setIsUploading} onUploaded={choose} />}
      {choice === Choice.existing && (
        <SearchSelect
          aria-label="已上传的视频"
          placeholder="输入视频标题查找"
          whenNone="视频库里没有这样的视频"
          endpoint={videos.list}
          toInput={(keyword) => ({ title: keyword, pageSize: limits.selectOptions })}
          toChoices={({ records }) => records.map((row) => ({ value: row.id, label: row.title }))}
          onPick={(picked) => choose(picked.value)}
        />
      )}
    </Flex>
  );
}
