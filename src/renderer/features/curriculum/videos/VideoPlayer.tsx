import { Alert, Button, Segmented, Spin } from 'antd';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { playerFaults, videos, type PlayStream } from '@shared/curriculum';
import { useRead } from '@kit/api';
import { mediaUrlOf } from '@kit/files';
import './videos.css';

const DEFINITIONS: Partial<Record<string, string>> = { LD: '标清', FD: '流畅' };

const NO_ADDRESS = `${playerFaults.noAddress}：这个视频没有可以播放的地址`;
const NOT_HTTPS = `${playerFaults.invalid}：阿里云的播放域名没有开启 HTTPS，请联系管理员`;
const UNPLAYABLE = `${playerFaults.unsupported}：读不到这个视频，或它不是 H.264 编码的 mp4`;
const INTERRUPTED = '播放中断，请检查网络后重试';

/** The page's security policy admits no others. */
function sourceOf({ url }: PlayStream): string | undefined {
  if (url.startsWith('/')) return mediaUrlOf(url);
  return url.startsWith('https://') ? url : undefined;
}

/** Or it stays open until the element is collected. */
function endDownload(video: HTMLVideoElement): void {
  video.removeAttribute('src');
  video.load();
}

function lookAfter(video: HTMLVideoElement | null): (() => void) | undefined {
  if (!video) return undefined;
  // Tabs stay mounted while hidden, and a hidden one should not be heard.
  const size = new ResizeObserver(() => video.checkVisibility() || video.pause());
  size.observe(video);
  return () => {
    size.disconnect();
    // React also lets go of an element that it merely hides while something else loads.
    queueMicrotask(() => video.isConnected || endDownload(video));
  };
}

interface Props {
  videoId: string;
  autoPlay?: boolean;
  /** It is ready to play, and this long; or, given null, it has said why it cannot be played. */
  onSettled?: (seconds: number | null) => void;
}

/** Give it the video's id as its `key` too, if that can change. */
export function VideoPlayer({ videoId, autoPlay = false, onSettled }: Props): ReactNode {
  const streams = useRead(videos.streams, { id: videoId }, { quiet: true, uncached: true });
  const [definition, setDefinition] = useState<string>();
  const [mediaFault, setMediaFault] = useState<string>();
  // Carried over a change of definition, a newly signed address and a retry.
  const place = useRef({ seconds: 0, isPlaying: autoPlay });

  const offered = streams.data ?? [];
  const stream = offered.find((one) => one.definition === definition) ?? offered[0];
  const source = stream && sourceOf(stream);
  const addressFault = streams.data ? (stream ? NOT_HTTPS : NO_ADDRESS) : streams.failure?.message;
  const fault = source ? mediaFault : addressFault;

  const giveUp = useEffectEvent(() => onSettled?.(null));
  useEffect(() => {
    if (fault) giveUp();
  }, [fault]);

  function retry(): void {
    setMediaFault(undefined);
    streams.refetch();
  }

  function onLoaded(video: HTMLVideoElement): void {
    const { seconds, isPlaying } = place.current;
    if (seconds > 0) video.currentTime = seconds;
    // Refused only if something else has paused or reloaded it meanwhile.
    if (isPlaying) video.play().catch(() => undefined);
    onSettled?.(Number.isFinite(video.duration) ? Math.round(video.duration) : null);
  }

  function notePlace({ readyState, currentTime, paused }: HTMLVideoElement): void {
    if (readyState > 0) place.current = { seconds: currentTime, isPlaying: !paused };
  }

  if (fault)
    return (
      <Alert type="warning" showIcon title={fault} action={<Button onClick={retry}>重试</Button>} />
    );
  return (
    <div className="video-player">
      {source ? (
        <video
          ref={lookAfter}
          src={source}
          controls
          controlsList="nodownload"
          preload="metadata"
          onLoadedMetadata={({ currentTarget }) => onLoaded(currentTarget)}
          onTimeUpdate={({ currentTarget }) => notePlace(currentTarget)}
          onError={({ currentTarget: { error } }) =>
            setMediaFault(error?.code === MediaError.MEDIA_ERR_NETWORK ? INTERRUPTED : UNPLAYABLE)
          }
        />
      ) : (
        <Spin aria-label="正在加载视频" />
      )}
      {offered.length > 1 && (
        <Segmented
          className="video-definitions"
          size="small"
          aria-label="清晰度"
          value={stream?.definition}
          options={offered.map(({ definition: value }) => ({ value, label: DEFINITIONS[value] }))}
          onChange={setDefinition}
        />
      )}
    </div>
  );
}
