import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { tooMany } from '@shared/platform';
import { VIDEO_EXTENSIONS } from '@shared/curriculum';
import { feedback } from '@base/feedback';
import { FileDrop, UPLOADING } from '@kit/files';
import { useHoldForm } from '@kit/form';
import { UploadProgress } from './UploadProgress';
import { startUpload, useVideoUploads } from './use-video-uploads';

interface Props {
  /** An upload has begun, or has been cancelled or removed. */
  onActive: (isActive: boolean) => void;
  onUploaded: (videoId: string) => void;
}

/** One video for a form. If the form is closed first, the upload goes on into the library. */
export function VideoUpload({ onActive, onUploaded }: Props): ReactNode {
  const [uploadId, setUploadId] = useState<string>();
  const upload = useVideoUploads().find(({ id }) => id === uploadId);
  const isActive = upload !== undefined && upload.state !== 'cancelled';
  const videoId = upload?.videoId;
  useHoldForm(isActive ? UPLOADING : undefined);

  const report = useEffectEvent(onActive);
  useEffect(() => {
    report(isActive);
    return () => report(false);
  }, [isActive]);
  const finish = useEffectEvent(onUploaded);
  useEffect(() => {
    if (videoId) finish(videoId);
  }, [videoId]);

  async function onFiles([file, ...others]: File[]): Promise<void> {
    if (others.length > 0) feedback.warning(tooMany(1));
    else if (file) setUploadId(await startUpload(file));
  }

  if (upload) return <UploadProgress upload={upload} />;
  return (
    <FileDrop extensions={VIDEO_EXTENSIONS} onFiles={onFiles}>
      mp4 视频或 mp3 音频，最多 1 个，不超过 9.7 GB
    </FileDrop>
  );
}
