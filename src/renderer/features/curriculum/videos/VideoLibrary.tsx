import { UploadOutlined } from '@ant-design/icons';
import { Button, Card, Tag, Typography } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { vodStates, type VodState } from '@shared/admin';
import { VIDEO_EXTENSIONS, videos, type Video } from '@shared/curriculum';
import { useCommand, useRead } from '@kit/api';
import { ActionLink, Dialog, DialogLink, useMayCall } from '@kit/controls';
import { bytesText } from '@kit/display';
import { useFilePicker } from '@kit/files';
import { Field, Follow, FormDialog, type Values } from '@kit/form';
import { useInterval } from '@kit/hooks';
import { CONFIRM_DELETE, FilterBar, ListTable, timeColumn, useList } from '@kit/list';
import { UploadProgress } from './UploadProgress';
import { VideoPlayer } from './VideoPlayer';
import { startUpload, useVideoUploads } from './use-video-uploads';

async function uploadAll(files: File[]): Promise<void> {
  for (const file of files) await startUpload(file);
}

function UploadButton(): ReactNode {
  const picker = useFilePicker({
    extensions: VIDEO_EXTENSIONS,
    multiple: true,
    onFiles: uploadAll,
  });
  return (
    <>
      <Button type="primary" icon={<UploadOutlined aria-hidden />} onClick={picker.open}>
        上传视频
      </Button>
      {picker.input}
    </>
  );
}

/** Apart from the list, which need not be drawn again four times a second. */
function UnfinishedUploads({ onFinished }: { onFinished: () => void }): ReactNode {
  const uploads = useVideoUploads();
  const unfinished = uploads.filter(({ state }) => state !== 'done');
  const finishedCount = uploads.length - unfinished.length;
  const refresh = useEffectEvent(onFinished);
  useEffect(() => {
    if (finishedCount > 0) refresh();
  }, [finishedCount]);
  if (unfinished.length === 0) return null;
  return (
    <section className="video-uploads" aria-label="未完成的上传">
      {unfinished.map((upload) => (
        <UploadProgress key={upload.id} upload={upload} />
      ))}
    </section>
  );
}

const titleOf = ({ id, version, title }: Video): Values => ({ id, version, title });

function RenameDialog({ video }: { video: Video }): ReactNode {
  const { current, failure } = useRead(
    videos.get,
    { id: video.id },
    { quiet: true, uncached: true },
  );
  return (
    <FormDialog
      title={videos.edit.summary}
      width={480}
      endpoint={videos.edit}
      initialValues={titleOf(video)}
    >
      <Follow recordId={video.id} latest={titleOf(current ?? video)} failure={failure} />
      <Field name="title" label="视频标题" required />
    </FormDialog>
  );
}

const ASK_EVERY_MS = 15_000;
const colours: Record<VodState, string> = {
  ready: 'success',
  preparing: 'processing',
  failed: 'error',
  blocked: 'error',
  missing: 'error',
};

/** Asks Aliyun about the videos on the page, and again while one is being transcoded. */
function useVodStates(rows: Video[]): (video: Video) => ReactNode {
  const ids = rows.flatMap(({ id, aliVideoId }) => (aliVideoId ? id : [])).join();
  const {
    data = {},
    failure,
    refetch,
  } = useRead(videos.states, ids ? { ids } : null, { quiet: true });
  useInterval(refetch, Object.values(data).includes('preparing') ? ASK_EVERY_MS : null);
  return ({ id }) => {
    const state = data[id];
    if (state) return <Tag color={colours[state]}>{vodStates[state]}</Tag>;
    return failure && <Tag title={failure.message}>状态未知</Tag>;
  };
}

export default function VideoLibrary(): ReactNode {
  const list = useList(videos.list, {});
  const stateOf = useVodStates(list.rows);
  const remove = useCommand(videos.remove);
  const mayChange = useMayCall(videos.edit);
  const [playing, setPlaying] = useState<Video>();

  const renderActions = (row: Video): ReactNode => (
    <>
      <ActionLink onClick={() => setPlaying(row)}>播放</ActionLink>
      {mayChange && (
        <>
          <DialogLink dialog={<RenameDialog video={row} />}>重命名</DialogLink>
          <ActionLink
            danger
            whyNot={row.lessonCount > 0 ? '还有课节在使用这个视频，不能删除' : undefined}
            confirm={{
              question: CONFIRM_DELETE,
              subject: row.aliVideoId ? `${row.title}（阿里云上的文件会保留）` : row.title,
            }}
            onClick={() => remove({ id: row.id })}
          >
            删除
          </ActionLink>
        </>
      )}
    </>
  );

  return (
    <Card size="small">
      <FilterBar list={list} search="视频标题">
        {mayChange && <UploadButton />}
      </FilterBar>
      <UnfinishedUploads onFinished={list.refetch} />
      <ListTable
        list={list}
        columns={[
          {
            field: 'title',
            title: '视频标题',
            width: 300,
            render: (row) => (
              <Typography.Link onClick={() => setPlaying(row)}>{row.title}</Typography.Link>
            ),
          },
          {
            field: 'size',
            title: '大小',
            width: 100,
            kind: 'count',
            sortable: true,
            render: ({ size }) => size && bytesText(size),
          },
          { field: 'lessonCount', title: '使用它的课节', width: 110, kind: 'count' },
          {
            field: 'aliVideoId',
            title: '保存在',
            width: 150,
            render: (row) => (row.aliVideoId ? <>阿里云 {stateOf(row)}</> : '本机构服务器'),
          },
          { field: 'uploaderName', title: '上传人', width: 100 },
          { ...timeColumn<Video>('createTime', '上传时间'), sortable: true },
        ]}
        actions={{ width: mayChange ? 150 : 60, render: renderActions }}
        whenEmpty="还没有视频。总部上传 mp4 或 mp3 后，就可以在课节里选用"
      />
      {playing && (
        <Dialog title={playing.title} width={620} onClose={() => setPlaying(undefined)}>
          <VideoPlayer videoId={playing.id} autoPlay />
        </Dialog>
      )}
    </Card>
  );
}
